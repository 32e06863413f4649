import { copyChip, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "forgery",
  name: "Forgery",
  kind: "consumable",
  rarity: "rare",
  icon: "stamper",
  synergyTags: ["collector"],
  text: "Gain a new copy of one of your chips, if you have a free slot.",
  requires: ["freeSlot"],
  targets: ["chip"],
  onUse: ({ targets }) => targets.map(copyChip),
});
