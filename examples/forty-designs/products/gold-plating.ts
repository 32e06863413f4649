import { addModifier, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "gold-plating",
  name: "Gold Plating",
  icon: "paint-brush",
  art: "art/gold-plating.svg",
  kind: "consumable",
  rarity: "uncommon",
  text: "Choose a chip. It is Gilded for good.",
  targets: ["chip"],
  onUse: ({ targets }) => [addModifier(targets[0], "gilded")],
});
