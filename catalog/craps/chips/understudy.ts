import { defineChip } from "@boxman/sdk";

export default defineChip({
  id: "understudy",
  name: "Understudy",
  side: "bettor",
  rarity: "rare",
  icon: "drama-masks",
  synergyTags: ["collector"],
  text: "Works as a copy of the chip in your first slot.",
  copies: "first",
});
