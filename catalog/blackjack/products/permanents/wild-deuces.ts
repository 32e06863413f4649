import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "wild-deuces",
  name: "Wild Deuces",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "card-2-spades",
  synergyTags: ["total"],
  knobs: { value: count(11, { max: 11 }) },
  text: "Your 2s may also count as {value}.",
  cardValue: (values, { card, knobs }) => (card.rank === "2" ? [...values, knobs.value] : values),
});
