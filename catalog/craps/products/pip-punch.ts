import { defineProduct, editFirstDie } from "@boxman/sdk";

export default defineProduct({
  id: "pip-punch",
  name: "Pip Punch",
  kind: "consumable",
  side: "shooter",
  rarity: "uncommon",
  icon: "screwdriver",
  enabled: false,
  synergyTags: ["dice"],
  price: 300,
  text: "Add a pip to a face of the first die, for the rest of the run.",
  reads: ["faces"],
  onUse: ({ faces }) => editFirstDie(faces, (number) => number + 1),
});
