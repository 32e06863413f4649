import { defineChip, turnOver } from "@boxman/sdk";

export default defineChip({
  id: "black-cat",
  name: "Black Cat",
  side: "shooter",
  rarity: "uncommon",
  icon: "hollow-cat",
  synergyTags: ["dont"],
  text: "An 11 is turned over to a 3.",
  onPostRoll: (raw) => (raw.total === 11 ? turnOver(raw) : raw),
});
