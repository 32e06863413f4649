import { chance, defineChip, percent, rollOf } from "@boxman/sdk";

export default defineChip({
  id: "sniper",
  name: "Sniper",
  side: "shooter",
  rarity: "rare",
  icon: "crosshair",
  synergyTags: ["line", "place"],
  knobs: { least: percent(35, { max: 100 }), most: percent(55, { max: 100 }), odds: chance(6) },
  text: "Throw with both power and angle from {least} to {most}: the dice have a {odds} chance of landing on the point.",
  skillThresholds: { power: { min: "least", max: "most" }, angle: { min: "least", max: "most" } },
  onPostRoll: (raw, { knobs, point, rng, skilled }) =>
    skilled && point !== null && rng.chance(knobs.odds) ? rollOf(point) : raw,
});
