import { chance, defineRule, nudge } from "@boxman/sdk";

export default defineRule({
  id: "the-saboteur",
  name: "The Saboteur",
  side: "shooter",
  icon: "ninja-mask",
  enabled: false,
  cost: 1,
  from: 2,
  knobs: { odds: chance(12) },
  text: "During a point, a 6 or an 8 has a {odds} chance of being tipped to a 7.",
  onPostRoll(raw, { knobs, point, rng }) {
    const isNear = point !== null && (raw.total === 6 || raw.total === 8);
    return isNear && rng.chance(knobs.odds) ? nudge(raw, raw.total === 6 ? 1 : -1) : raw;
  },
});
