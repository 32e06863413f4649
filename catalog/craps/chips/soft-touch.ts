import { chance, defineChip, isSevenOut, percent, throwAgain } from "@boxman/sdk";

export default defineChip({
  id: "soft-touch",
  name: "Soft Touch",
  side: "shooter",
  rarity: "uncommon",
  icon: "feather",
  synergyTags: ["line", "come", "place"],
  knobs: { softest: percent(20, { max: 100 }), hardest: percent(45, { max: 100 }), odds: chance(22) },
  text: "Throw with {softest} to {hardest} power: a seven-out has a {odds} chance of being thrown again.",
  skillThresholds: { power: { min: "softest", max: "hardest" } },
  reads: ["faces"],
  onPostRoll: (raw, { knobs, point, rng, skilled, faces }) =>
    skilled && isSevenOut(raw, point) && rng.chance(knobs.odds) ? throwAgain(rng, faces) : raw,
});
