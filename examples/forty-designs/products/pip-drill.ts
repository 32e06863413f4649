import { defineProduct, setFace } from "@boxman/sdk";

export default defineProduct({
  id: "pip-drill",
  name: "Pip Drill",
  icon: "drill",
  art: "art/pip-drill.svg",
  kind: "consumable",
  side: "shooter",
  rarity: "uncommon",
  text: "Choose a face of a die. It is a 6 for the rest of the run.",
  targets: ["face"],
  onUse: ({ targets }) => [setFace(targets[0], 6)],
});
