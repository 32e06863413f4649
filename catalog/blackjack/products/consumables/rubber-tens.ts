import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "rubber-tens",
  name: "Rubber Tens",
  game: "blackjack",
  kind: "consumable",
  rarity: "uncommon",
  price: 45,
  icon: "spring",
  synergyTags: ["rescue", "total"],
  knobs: { value: count(1, { max: 11 }) },
  text: "This round your cards worth 10 may also count as {value}.",
  requires: ["firstUse"],
  usePhases: ["playing", "busted"],
  cardValue: (values, { knobs }) => (values.includes(10) ? [...values, knobs.value] : values),
});
