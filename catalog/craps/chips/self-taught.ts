import { ANY_BET, type BetId, defineChip, isAmong, multiply, ODDS_BETS, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "self-taught",
  name: "Self-Taught",
  side: "bettor",
  rarity: "rare",
  icon: "spell-book",
  enabled: false,
  synergyTags: ["thrift"],
  knobs: { factor: times(1.4) },
  text: "Bets that are still at level 1 pay {factor}. Odds do not count.",
  reads: ["levels"],
  onPostResolve(events, { knobs, levels }) {
    const others = [...ODDS_BETS, ...(Object.keys(levels) as BetId[]).filter((bet) => (levels[bet] ?? 1) > 1)];
    return onWins(events, ANY_BET, (win) => (isAmong(win.betId, others) ? win : multiply(win, knobs.factor)));
  },
});
