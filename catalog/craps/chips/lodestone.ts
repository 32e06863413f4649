import { chance, defineChip, nudge } from "@boxman/sdk";

export default defineChip({
  id: "lodestone",
  name: "Lodestone",
  side: "shooter",
  rarity: "uncommon",
  icon: "compass",
  synergyTags: ["line"],
  knobs: { odds: chance(15) },
  text: "A roll that misses the point by one has a {odds} chance of being tipped onto it.",
  onPostRoll(raw, { knobs, point, rng }) {
    const miss = point === null ? 0 : point - raw.total;
    return (miss === 1 || miss === -1) && rng.chance(knobs.odds) ? nudge(raw, miss) : raw;
  },
});
