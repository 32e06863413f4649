import { chance, defineChip, percent, rollOf } from "@boxman/sdk";

export default defineChip({
  id: "dead-drop",
  name: "Dead Drop",
  side: "shooter",
  rarity: "common",
  icon: "falling",
  synergyTags: ["dont"],
  knobs: { longest: percent(20, { max: 100 }), odds: chance(45) },
  text: "Hold for {longest} at most: a come-out 7 has a {odds} chance of landing as a 4.",
  skillThresholds: { hold: { max: "longest" } },
  onPostRoll: (raw, { knobs, point, rng, skilled }) =>
    skilled && point === null && raw.total === 7 && rng.chance(knobs.odds) ? rollOf(4) : raw,
});
