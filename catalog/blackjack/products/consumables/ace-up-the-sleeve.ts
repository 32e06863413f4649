import { defineProduct, stackShoe } from "@boxman/sdk";

export default defineProduct({
  id: "ace-up-the-sleeve",
  name: "Ace Up the Sleeve",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 40,
  icon: "card-ace-spades",
  synergyTags: ["opener", "natural"],
  text: "Slip the ace of spades onto the top of the shoe.",
  onUse: () => [stackShoe("AS")],
});
