import { chance, defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "coin-toss",
  name: "Coin Toss",
  side: "bettor",
  rarity: "common",
  icon: "coinflip",
  synergyTags: ["props"],
  knobs: { odds: chance(50), factor: times(2.5), lesser: times(0.5, { max: 1 }) },
  text: "A winning proposition has a {odds} chance of paying {factor}. Otherwise it pays {lesser}.",
  needsBets: ["proposition"],
  onPostResolve: (events, { knobs, rng }) =>
    onWins(events, ["proposition"], (win) => multiply(win, rng.chance(knobs.odds) ? knobs.factor : knobs.lesser)),
});
