import { defineProduct, giveChip } from "@boxman/sdk";

export default defineProduct({
  id: "grab-bag",
  name: "Grab Bag",
  kind: "consumable",
  rarity: "legendary",
  icon: "swap-bag",
  text: "Gain a random legendary chip, if you have a free slot.",
  requires: ["freeSlot", "legendaryChip"],
  onUse: () => [giveChip("legendary")],
});
