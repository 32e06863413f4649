import { defineProduct, restockShop } from "@boxman/sdk";

export default defineProduct({
  id: "delivery-van",
  name: "Delivery Van",
  kind: "consumable",
  rarity: "common",
  icon: "truck",
  text: "Fill the shop's shelves afresh. Use it while the shop is open.",
  requires: ["shop"],
  price: 40,
  onUse: () => [restockShop()],
});
