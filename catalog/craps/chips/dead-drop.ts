import { chance, defineChip, percent, rollOf } from "@boxman/sdk";

export default defineChip({
  id: "dead-drop",
  name: "Dead Drop",
  side: "shooter",
  rarity: "common",
  icon: "falling",
  synergyTags: ["dont"],
  knobs: { longest: percent(25, { max: 100 }), odds: chance(20) },
  text: "Hold for {longest} at most: a 6 or an 8 has a {odds} chance of landing as a 2.",
  skillThresholds: { hold: { max: "longest" } },
  onPostRoll: (raw, { knobs, rng, skilled }) =>
    skilled && (raw.total === 6 || raw.total === 8) && rng.chance(knobs.odds) ? rollOf(2) : raw,
});
