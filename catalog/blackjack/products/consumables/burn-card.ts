import { burnCards, count, defineProduct, peekShoe } from "@boxman/sdk";

export default defineProduct({
  id: "burn-card",
  name: "Burn Card",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 15,
  icon: "card-burn",
  synergyTags: ["sight"],
  knobs: { cards: count(1, { min: 1, max: 8 }) },
  text: "Discard the top {cards} {cards|card|cards} of the shoe, and see the card beneath.",
  onUse: ({ knobs }) => [burnCards(knobs.cards), peekShoe(1)],
});
