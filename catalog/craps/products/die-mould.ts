import { defineProduct, editFirstDie } from "@boxman/sdk";

export default defineProduct({
  id: "die-mould",
  name: "Die Mould",
  kind: "consumable",
  side: "shooter",
  rarity: "rare",
  icon: "melting-metal",
  enabled: false,
  synergyTags: ["dice"],
  price: 400,
  targets: ["number"],
  text: "Choose a number. A face of the first die becomes that number, for the rest of the run.",
  reads: ["faces"],
  onUse: ({ faces, targets }) => editFirstDie(faces, () => Number(targets[0] ?? 6)),
});
