import { defineProduct, harden } from "@boxman/sdk";

export default defineProduct({
  id: "dab-of-chalk",
  name: "Dab of Chalk",
  kind: "consumable",
  side: "shooter",
  rarity: "uncommon",
  icon: "powder",
  synergyTags: ["hardways", "longshot"],
  text: "Until this round ends, every easy 4, 6, 8 and 10 lands the hard way.",
  requires: ["firstUse"],
  needsBets: ["hard", "hop"],
  onPostRoll: harden,
});
