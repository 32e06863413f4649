import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "full-hand",
  name: "Full Hand",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "poker-hand",
  synergyTags: ["long", "natural"],
  knobs: { cards: count(4, { min: 3, max: 8 }) },
  text: "A hand of {cards} {cards|card|cards} that has not bust is a natural.",
  natural: (natural, { hand, knobs }) => natural || hand.cards.length >= knobs.cards,
});
