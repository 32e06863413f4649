import { chance, defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "truffle-pig",
  name: "Truffle Pig",
  side: "bettor",
  rarity: "common",
  icon: "mushroom",
  synergyTags: ["field"],
  knobs: { odds: chance(20), factor: times(3) },
  text: "A winning field bet has a {odds} chance of paying {factor}.",
  onPostResolve: (events, { knobs, rng }) =>
    onWins(events, ["field"], (win) => (rng.chance(knobs.odds) ? multiply(win, knobs.factor) : win)),
});
