import { chance, defineChip, isSevenOut, nudge, percent } from "@boxman/sdk";

export default defineChip({
  id: "blanket-roll",
  name: "Blanket Roll",
  side: "shooter",
  rarity: "legendary",
  icon: "rolled-cloth",
  synergyTags: ["line", "come", "place", "field"],
  knobs: { least: percent(30, { max: 100 }), most: percent(50, { max: 100 }), odds: chance(45) },
  text: "Throw with power, angle and hold all from {least} to {most}: a seven-out has a {odds} chance of being tipped to an 8.",
  skillThresholds: {
    power: { min: "least", max: "most" },
    angle: { min: "least", max: "most" },
    hold: { min: "least", max: "most" },
  },
  onPostRoll: (raw, { knobs, point, rng, skilled }) =>
    skilled && isSevenOut(raw, point) && rng.chance(knobs.odds) ? nudge(raw, 1) : raw,
});
