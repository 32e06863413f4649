import { defineProduct, spadeOf, stackShoe } from "@boxman/sdk";

export default defineProduct({
  id: "cold-deck",
  name: "Cold Deck",
  game: "blackjack",
  kind: "consumable",
  rarity: "uncommon",
  price: 70,
  icon: "card-random",
  synergyTags: ["fill"],
  text: "Slip a card of any rank onto the top of the shoe.",
  targets: ["rank"],
  onUse: ({ targets }) => [stackShoe(spadeOf(targets[0]))],
});
