import { chance, defineChip, percent, rollOf } from "@boxman/sdk";

export default defineChip({
  id: "fastball",
  name: "Fastball",
  side: "shooter",
  rarity: "uncommon",
  icon: "baseball-glove",
  synergyTags: ["props", "field"],
  knobs: { least: percent(80, { max: 100 }), odds: chance(6) },
  text: "Throw with {least} power or more: the dice have a {odds} chance of landing on a 2, 3, 11 or 12.",
  skillThresholds: { power: { min: "least" } },
  onPostRoll: (raw, { knobs, rng, skilled }) =>
    skilled && rng.chance(knobs.odds) ? rollOf(rng.pick([2, 3, 11, 12])) : raw,
});
