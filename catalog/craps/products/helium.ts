import { addModifier, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "helium",
  name: "Helium",
  kind: "consumable",
  rarity: "legendary",
  icon: "balloons",
  enabled: false,
  synergyTags: ["collector"],
  targets: ["chip"],
  text: "Make one of your chips Featherweight, so that it takes no slot.",
  onUse: ({ targets }) => [addModifier(targets[0], "craps/featherweight")],
});
