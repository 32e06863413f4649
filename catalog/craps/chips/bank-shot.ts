import { chance, defineChip, percent, rollOf } from "@boxman/sdk";

export default defineChip({
  id: "bank-shot",
  name: "Bank Shot",
  side: "shooter",
  rarity: "common",
  icon: "ricochet",
  synergyTags: ["field"],
  knobs: { least: percent(65, { max: 100 }), most: percent(90, { max: 100 }), odds: chance(20) },
  text: "Throw at an angle of {least} to {most}: a 5, 6 or 8 has a {odds} chance of rebounding to a 9.",
  skillThresholds: { angle: { min: "least", max: "most" } },
  onPostRoll: (raw, { knobs, rng, skilled }) =>
    skilled && [5, 6, 8].includes(raw.total) && rng.chance(knobs.odds) ? rollOf(9) : raw,
});
