import { chance, defineChip, nudge } from "@boxman/sdk";

export default defineChip({
  id: "hornswoggle",
  name: "Hornswoggle",
  side: "shooter",
  rarity: "common",
  icon: "bull-horns",
  synergyTags: ["props"],
  knobs: { odds: chance(18) },
  text: "A 4 or a 10 has a {odds} chance of being tipped to a 3 or 11.",
  onPostRoll(raw, { knobs, rng }) {
    const near = raw.total === 4 || raw.total === 10;
    return near && rng.chance(knobs.odds) ? nudge(raw, raw.total === 4 ? -1 : 1) : raw;
  },
});
