import { chance, defineChip, nudge } from "@boxman/sdk";

export default defineChip({
  id: "centre-of-gravity",
  name: "Centre of Gravity",
  side: "shooter",
  rarity: "common",
  icon: "gravitation",
  synergyTags: ["place", "come"],
  knobs: { odds: chance(70) },
  text: "While there is a point, a 3 or an 11 has a {odds} chance of being tipped to a 4 or 10.",
  onPostRoll(raw, { knobs, point, rng }) {
    const stray = point !== null && (raw.total === 3 || raw.total === 11);
    return stray && rng.chance(knobs.odds) ? nudge(raw, raw.total === 3 ? 1 : -1) : raw;
  },
});
