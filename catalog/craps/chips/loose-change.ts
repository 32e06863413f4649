import { ANY_BET, addPayout, defineChip, money, onWins } from "@boxman/sdk";

export default defineChip({
  id: "loose-change",
  name: "Loose Change",
  side: "bettor",
  rarity: "common",
  icon: "coins",
  knobs: { tip: money(60) },
  text: "Every win pays {tip} more.",
  onPostResolve: (events, { knobs }) => onWins(events, ANY_BET, (win) => addPayout(win, knobs.tip)),
});
