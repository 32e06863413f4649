import { BOX_NUMBERS, chance, defineChip, isCraps, percent, rollOf } from "@boxman/sdk";

export default defineChip({
  id: "on-axis",
  name: "On Axis",
  side: "shooter",
  rarity: "uncommon",
  icon: "orbit",
  synergyTags: ["place", "come"],
  knobs: { least: percent(38, { max: 100 }), most: percent(62, { max: 100 }), odds: chance(70) },
  text: "Throw at an angle of {least} to {most}: during a point, craps has a {odds} chance of landing on a box number.",
  skillThresholds: { angle: { min: "least", max: "most" } },
  onPostRoll: (raw, { knobs, point, rng, skilled }) =>
    skilled && point !== null && isCraps(raw) && rng.chance(knobs.odds) ? rollOf(rng.pick(BOX_NUMBERS)) : raw,
});
