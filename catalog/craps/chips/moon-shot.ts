import { chance, defineChip, percent, rollOf } from "@boxman/sdk";

export default defineChip({
  id: "moon-shot",
  name: "Moon Shot",
  side: "shooter",
  rarity: "uncommon",
  icon: "moon",
  synergyTags: ["longshot", "hardways"],
  knobs: { least: percent(65, { max: 100 }), most: percent(90, { max: 100 }), odds: chance(4) },
  text: "Throw with both power and hold from {least} to {most}: the dice have a {odds} chance of landing on a random pair.",
  skillThresholds: { power: { min: "least", max: "most" }, hold: { min: "least", max: "most" } },
  onPostRoll: (raw, { knobs, rng, skilled }) => (skilled && rng.chance(knobs.odds) ? rollOf(2 * rng.int(1, 6)) : raw),
});
