import { chance, defineChip, roll } from "@boxman/sdk";

export default defineChip({
  id: "looking-glass",
  name: "Looking Glass",
  side: "shooter",
  rarity: "rare",
  icon: "mirror-mirror",
  synergyTags: ["hardways", "longshot"],
  knobs: { odds: chance(7) },
  text: "The second die has a {odds} chance of copying the first.",
  onPostRoll: (raw, { knobs, rng }) => (rng.chance(knobs.odds) ? roll(raw.dice[0], raw.dice[0]) : raw),
});
