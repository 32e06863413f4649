import { chance, defineChip, nudge } from "@boxman/sdk";

export default defineChip({
  id: "easy-street",
  name: "Easy Street",
  side: "shooter",
  rarity: "common",
  icon: "road",
  synergyTags: ["line"],
  knobs: { odds: chance(60) },
  text: "A come-out 4 or 10 has a {odds} chance of being tipped to a 5 or 9.",
  onPostRoll(raw, { knobs, point, rng }) {
    const outside = point === null && (raw.total === 4 || raw.total === 10);
    return outside && rng.chance(knobs.odds) ? nudge(raw, raw.total === 4 ? 1 : -1) : raw;
  },
});
