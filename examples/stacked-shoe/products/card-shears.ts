import { defineProduct, removeCards } from "@boxman/sdk";

export default defineProduct({
  id: "card-shears",
  name: "Card Shears",
  game: "blackjack",
  icon: "scissors",
  art: "art/card-shears.svg",
  kind: "consumable",
  usePhases: ["betting"],
  text: "Choose a card. Every copy of it leaves the shoe for good.",
  targets: ["shoeCard"],
  onUse: ({ targets }) => [removeCards(targets[0])],
});
