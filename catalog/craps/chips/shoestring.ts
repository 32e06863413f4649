import { ANY_BET, defineChip, money, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "shoestring",
  name: "Shoestring",
  side: "bettor",
  rarity: "common",
  icon: "converse-shoe",
  knobs: { under: money(3000), factor: times(1.5) },
  text: "Every win pays {factor} while your bankroll is under {under}.",
  reads: ["bankroll"],
  onPostResolve: (events, { knobs, bankroll }) =>
    bankroll < knobs.under ? onWins(events, ANY_BET, (win) => multiply(win, knobs.factor)) : events,
});
