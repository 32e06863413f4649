import { chance, defineChip, LONG_SHOTS, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "lightning-rod",
  name: "Lightning Rod",
  side: "bettor",
  rarity: "uncommon",
  icon: "lightning-tree",
  synergyTags: ["longshot"],
  knobs: { odds: chance(10), factor: times(8) },
  text: "A winning long shot (a hop, 2, 12 or bonus bet) has a {odds} chance of paying {factor}.",
  needsBets: LONG_SHOTS,
  onPostResolve: (events, { knobs, rng }) =>
    onWins(events, LONG_SHOTS, (win) => (rng.chance(knobs.odds) ? multiply(win, knobs.factor) : win)),
});
