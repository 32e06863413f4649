import { ANY_BET, countBets, defineChip, multiply, ODDS_BETS, onWins, stakesAtRoll, times } from "@boxman/sdk";

export default defineChip({
  id: "lone-wolf",
  name: "Lone Wolf",
  side: "bettor",
  rarity: "uncommon",
  icon: "wolf-howl",
  enabled: false,
  synergyTags: ["thrift", "line"],
  knobs: { factor: times(1.35) },
  text: "A bet and its odds pay {factor} if you have no other bet.",
  reads: ["layout"],
  onPostResolve(events, { knobs, layout }) {
    const stakes = stakesAtRoll(events, layout);
    const isAlone = countBets(stakes, ANY_BET) - countBets(stakes, ODDS_BETS) === 1;
    return isAlone ? onWins(events, ANY_BET, (win) => multiply(win, knobs.factor)) : events;
  },
});
