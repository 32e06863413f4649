import { chance, defineChip, nudge } from "@boxman/sdk";

export default defineChip({
  id: "shaved-edge",
  name: "Shaved Edge",
  side: "shooter",
  rarity: "common",
  icon: "razor",
  synergyTags: ["field"],
  knobs: { odds: chance(25) },
  text: "A 5 or an 8 has a {odds} chance of being tipped into the field, as a 4 or 9.",
  onPostRoll(raw, { knobs, rng }) {
    const near = raw.total === 5 || raw.total === 8;
    return near && rng.chance(knobs.odds) ? nudge(raw, raw.total === 5 ? -1 : 1) : raw;
  },
});
