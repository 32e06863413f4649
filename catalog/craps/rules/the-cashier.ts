import { ANY_BET, defineRule, formatNumber, onWins, payInstead, percent, percentOf } from "@boxman/sdk";

export default defineRule({
  id: "the-cashier",
  name: "The Cashier",
  side: "bettor",
  icon: "banknote",
  enabled: false,
  cost: 2,
  from: 4,
  knobs: { share: percent(20, { min: 1 }) },
  text: "No roll pays you more than {share} of the target in winnings.",
  reads: ["blind"],
  status: ({ knobs, blind }) => `That is ${formatNumber(percentOf(blind.target, knobs.share))}.`,
  onPostResolve(events, { knobs, blind }) {
    let left = percentOf(blind.target, knobs.share);
    return onWins(events, ANY_BET, (win) => {
      const paid = Math.min(win.payout, left);
      left -= paid;
      return payInstead(win, paid);
    });
  },
});
