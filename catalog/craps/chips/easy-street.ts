import { chance, defineChip, rollOf } from "@boxman/sdk";

export default defineChip({
  id: "easy-street",
  name: "Easy Street",
  side: "shooter",
  rarity: "common",
  icon: "road",
  synergyTags: ["line"],
  knobs: { odds: chance(40) },
  text: "A come-out 4 or 10 has a {odds} chance of landing as an 11.",
  onPostRoll(raw, { knobs, point, rng }) {
    const outside = point === null && (raw.total === 4 || raw.total === 10);
    return outside && rng.chance(knobs.odds) ? rollOf(11) : raw;
  },
});
