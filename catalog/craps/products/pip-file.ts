import { defineProduct, editFirstDie } from "@boxman/sdk";

export default defineProduct({
  id: "pip-file",
  name: "Pip File",
  kind: "consumable",
  side: "shooter",
  rarity: "uncommon",
  icon: "hand-saw",
  enabled: false,
  synergyTags: ["dice"],
  price: 300,
  text: "Take a pip off a face of the first die, for the rest of the run.",
  reads: ["faces"],
  onUse: ({ faces }) => editFirstDie(faces, (number) => number - 1),
});
