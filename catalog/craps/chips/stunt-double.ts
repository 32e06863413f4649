import { defineChip } from "@boxman/sdk";

export default defineChip({
  id: "stunt-double",
  name: "Stunt Double",
  side: "shooter",
  rarity: "rare",
  icon: "shadow-follower",
  synergyTags: ["collector"],
  text: "Works as a copy of the shooter chip to its left.",
  copies: "left",
});
