import { DONT_BETS, defineChip, isCraps, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "sour-grapes",
  name: "Sour Grapes",
  side: "bettor",
  rarity: "common",
  icon: "grapes",
  synergyTags: ["dont"],
  knobs: { factor: times(4) },
  text: "Don't pass and don't come bets that win on a 2 or 3 pay {factor}.",
  onPostResolve: (events, { knobs, roll }) =>
    isCraps(roll) ? onWins(events, DONT_BETS, (win) => multiply(win, knobs.factor)) : events,
});
