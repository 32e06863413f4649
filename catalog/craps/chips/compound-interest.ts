import { ANY_BET, addPayout, defineChip, onWins, percent, percentOf } from "@boxman/sdk";

export default defineChip({
  id: "compound-interest",
  name: "Compound Interest",
  side: "bettor",
  rarity: "rare",
  icon: "bank",
  knobs: { rate: percent(5, { max: 100 }), cap: percent(80) },
  text: "Every win also pays {rate} of your bankroll, up to {cap} of that win.",
  reads: ["bankroll"],
  onPostResolve: (events, { knobs, bankroll }) =>
    onWins(events, ANY_BET, (win) =>
      addPayout(win, Math.min(percentOf(bankroll, knobs.rate), percentOf(win.payout, knobs.cap))),
    ),
});
