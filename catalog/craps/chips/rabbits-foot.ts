import { ANY_BET, chance, defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "rabbits-foot",
  name: "Rabbit's Foot",
  side: "bettor",
  rarity: "uncommon",
  icon: "rabbit",
  synergyTags: ["luck"],
  knobs: { luck: times(2), odds: chance(15), factor: times(2) },
  text: "Your bettor chips' chances are {luck}. Each roll's wins have a {odds} chance of paying {factor}.",
  luck: "luck",
  onPostResolve: (events, { knobs, rng }) =>
    rng.chance(knobs.odds) ? onWins(events, ANY_BET, (win) => multiply(win, knobs.factor)) : events,
});
