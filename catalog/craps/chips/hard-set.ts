import { chance, defineChip, harden, isEasyWay, percent } from "@boxman/sdk";

export default defineChip({
  id: "hard-set",
  name: "Hard Set",
  side: "shooter",
  rarity: "common",
  icon: "hand-grip",
  synergyTags: ["hardways"],
  knobs: { shortest: percent(55, { max: 100 }), longest: percent(80, { max: 100 }), odds: chance(10) },
  text: "Hold for {shortest} to {longest}: an easy 4, 6, 8 or 10 has a {odds} chance of landing the hard way.",
  needsBets: ["hard", "hop"],
  skillThresholds: { hold: { min: "shortest", max: "longest" } },
  onPostRoll: (raw, { knobs, rng, skilled }) =>
    skilled && isEasyWay(raw) && rng.chance(knobs.odds) ? harden(raw) : raw,
});
