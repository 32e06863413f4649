import { count, defineProduct, peekShoe } from "@boxman/sdk";

export default defineProduct({
  id: "shiner",
  name: "Shiner",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 15,
  icon: "magnifying-glass",
  synergyTags: ["sight"],
  knobs: { cards: count(2, { min: 1, max: 8 }) },
  text: "See the top {cards} {cards|card|cards} of the shoe.",
  onUse: ({ knobs }) => [peekShoe(knobs.cards)],
});
