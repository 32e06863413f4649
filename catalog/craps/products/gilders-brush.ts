import { addModifier, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "gilders-brush",
  name: "Gilder's Brush",
  kind: "consumable",
  rarity: "uncommon",
  icon: "large-paint-brush",
  enabled: false,
  synergyTags: ["collector"],
  targets: ["chip"],
  text: "Put Gold Leaf on one of your chips, which raises every win while you hold that chip.",
  onUse: ({ targets }) => [addModifier(targets[0], "craps/gold-leaf")],
});
