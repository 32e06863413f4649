import { chance, defineChip, isSevenOut, nudge, times } from "@boxman/sdk";

export default defineChip({
  id: "wishbone",
  name: "Wishbone",
  side: "shooter",
  rarity: "rare",
  icon: "crossed-bones",
  synergyTags: ["luck"],
  knobs: { luck: times(1.5), odds: chance(4) },
  text: "Your shooter chips' chances are {luck}. A seven-out has a {odds} chance of being tipped down to a 6.",
  luck: "luck",
  onPostRoll: (raw, { knobs, point, rng }) => (isSevenOut(raw, point) && rng.chance(knobs.odds) ? nudge(raw, -1) : raw),
});
