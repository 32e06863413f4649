import { defineProduct, stackShoe } from "@boxman/sdk";

export default defineProduct({
  id: "golden-deal",
  name: "Golden Deal",
  game: "blackjack",
  kind: "consumable",
  rarity: "rare",
  price: 130,
  icon: "sparkles",
  synergyTags: ["opener", "natural"],
  text: "Before you bet, stack the shoe to deal you a natural, whatever the house rules.",
  requires: ["firstUse"],
  usePhases: ["betting"],
  onUse: () => [stackShoe("AH", "6C", "KH")],
  // A house rule can change what an ace and a king count as, and another item can move them.
  bustLimit: (limit) => Math.max(limit, 21),
  recognition: () => 21,
  natural: () => true,
});
