import { defineProduct, returnBet } from "@boxman/sdk";

export default defineProduct({
  id: "change-of-heart",
  name: "Change of Heart",
  kind: "consumable",
  rarity: "common",
  icon: "back-forth",
  text: "Take back one of your bets with its odds, even one that cannot come down.",
  price: 40,
  targets: ["position"],
  onUse: ({ targets }) => targets.map(returnBet),
});
