import { ANY_BET, defineRule, onLosses, pay, percent, percentOf } from "@boxman/sdk";

export default defineRule({
  id: "the-undertaker",
  name: "The Undertaker",
  side: "bettor",
  icon: "coffin",
  enabled: false,
  cost: 1,
  from: 2,
  knobs: { share: percent(10, { max: 100 }) },
  text: "Nothing comes back from a losing bet, and each seven-out costs {share} of your bankroll.",
  reads: ["bankroll"],
  onPostResolve: (events) =>
    onLosses(events, ANY_BET, (loss) => ({ ...loss, principalReturned: 0, principalLost: loss.stake })),
  onRoundEnd: ({ ending }, { knobs, bankroll }) =>
    ending === "seven_out" ? [pay(percentOf(bankroll, knobs.share))] : [],
});
