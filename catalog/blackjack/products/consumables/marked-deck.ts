import { count, defineProduct, peekShoe } from "@boxman/sdk";

export default defineProduct({
  id: "marked-deck",
  name: "Marked Deck",
  game: "blackjack",
  kind: "consumable",
  rarity: "uncommon",
  price: 45,
  icon: "card-pick",
  synergyTags: ["foresight"],
  knobs: { cards: count(8, { min: 1, max: 8 }) },
  text: "Before you bet, see the top {cards} {cards|card|cards} of the shoe. They go to you and the dealer in turn.",
  usePhases: ["betting"],
  onUse: ({ knobs }) => [peekShoe(knobs.cards)],
});
