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
  text: "Before you bet, stack the shoe to deal you a natural.",
  usePhases: ["betting"],
  onUse: () => [stackShoe("AH", "6C", "KH")],
});
