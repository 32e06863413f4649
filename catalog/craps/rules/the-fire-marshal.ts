import {
  ANY_BET,
  count,
  countBets,
  defineRule,
  ODDS_BETS,
  onWins,
  payInstead,
  percent,
  percentOf,
  stakesAtRoll,
} from "@boxman/sdk";

export default defineRule({
  id: "the-fire-marshal",
  name: "The Fire Marshal",
  side: "bettor",
  icon: "fire-extinguisher",
  enabled: false,
  cost: 1,
  from: 2,
  knobs: { bets: count(2, { min: 1 }), pay: percent(60, { max: 100 }) },
  text: "While you have more than {bets} {bets|bet|bets}, odds aside, every win pays only {pay}.",
  reads: ["layout"],
  onPostResolve(events, { knobs, layout }) {
    const stakes = stakesAtRoll(events, layout);
    const isCrowded = countBets(stakes, ANY_BET) - countBets(stakes, ODDS_BETS) > knobs.bets;
    return isCrowded ? onWins(events, ANY_BET, (win) => payInstead(win, percentOf(win.payout, knobs.pay))) : events;
  },
});
