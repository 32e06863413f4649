import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "abdication",
  name: "Abdication",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "throne-king",
  synergyTags: ["court", "total"],
  knobs: { value: count(1, { max: 11 }) },
  text: "Your kings and queens may also count as {value}.",
  cardValue: (values, { card, knobs }) => (card.rank === "K" || card.rank === "Q" ? [...values, knobs.value] : values),
});
