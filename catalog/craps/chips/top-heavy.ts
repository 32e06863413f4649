import { chance, defineChip, nudge } from "@boxman/sdk";

export default defineChip({
  id: "top-heavy",
  name: "Top Heavy",
  side: "shooter",
  rarity: "uncommon",
  icon: "weight",
  synergyTags: ["field", "longshot"],
  knobs: { odds: chance(30) },
  text: "A 3 or an 11 has a {odds} chance of toppling to a 2 or 12.",
  onPostRoll(raw, { knobs, rng }) {
    const near = raw.total === 3 || raw.total === 11;
    return near && rng.chance(knobs.odds) ? nudge(raw, raw.total === 3 ? -1 : 1) : raw;
  },
});
