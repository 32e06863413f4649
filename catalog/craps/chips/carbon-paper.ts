import { defineChip } from "@boxman/sdk";

export default defineChip({
  id: "carbon-paper",
  name: "Carbon Paper",
  side: "bettor",
  rarity: "rare",
  icon: "papers",
  synergyTags: ["collector"],
  text: "Works as a copy of the chip to its right.",
  copies: "right",
});
