import {
  ANY_BET,
  type BetFamily,
  betFamily,
  defineRule,
  onWins,
  payInstead,
  percent,
  percentOf,
  winsOn,
} from "@boxman/sdk";

export default defineRule({
  id: "the-boxman",
  name: "The Boxman",
  side: "bettor",
  icon: "spy",
  enabled: false,
  cost: 4,
  at: 8,
  knobs: { step: percent(10, { max: 100 }), least: percent(40, { max: 100 }) },
  text: "Each roll that wins on a kind of bet, such as the field or place bets, takes {step} off what that kind pays, down to {least}.",
  memory: {} as Partial<Record<BetFamily, number>>,
  remember(wins, event) {
    if (event.type !== "settled") return wins;
    const counted = { ...wins };
    for (const { betId } of winsOn(event.events, ANY_BET))
      counted[betFamily(betId)] = (wins[betFamily(betId)] ?? 0) + 1;
    return counted;
  },
  onPostResolve: (events, { knobs, memory }) =>
    onWins(events, ANY_BET, (win) => {
      const share = Math.max(knobs.least, 100 - knobs.step * (memory[betFamily(win.betId)] ?? 0));
      return payInstead(win, percentOf(win.payout, share));
    }),
});
