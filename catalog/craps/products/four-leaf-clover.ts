import { defineProduct, times } from "@boxman/sdk";

export default defineProduct({
  id: "four-leaf-clover",
  name: "Four-Leaf Clover",
  kind: "consumable",
  rarity: "common",
  icon: "clover",
  synergyTags: ["luck"],
  knobs: { luck: times(3) },
  text: "Until this round ends, your bettor chips' chances are {luck}.",
  price: 60,
  luck: "luck",
});
