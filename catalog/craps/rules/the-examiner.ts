import { ANY_BET, type BetId, defineRule, isAmong, onWins, payInstead, percent, percentOf } from "@boxman/sdk";

export default defineRule({
  id: "the-examiner",
  name: "The Examiner",
  side: "bettor",
  icon: "diploma",
  enabled: false,
  cost: 2,
  from: 3,
  knobs: { pay: percent(65, { max: 100 }), bonus: percent(25) },
  text: "Bets above level 1 pay only {pay}. All others pay {bonus} more.",
  reads: ["levels"],
  onPostResolve(events, { knobs, levels }) {
    const levelled = (Object.keys(levels) as BetId[]).filter((bet) => (levels[bet] ?? 1) > 1);
    return onWins(events, ANY_BET, (win) =>
      payInstead(win, percentOf(win.payout, isAmong(win.betId, levelled) ? knobs.pay : 100 + knobs.bonus)),
    );
  },
});
