import { ANY_BET, addScore, boost, defineChip, onWins, percent, percentOf } from "@boxman/sdk";

export default defineChip({
  id: "autograph",
  name: "Autograph",
  side: "bettor",
  rarity: "common",
  icon: "quill-ink",
  knobs: { bonus: percent(20), fame: percent(100) },
  text: "Every win pays {bonus} more, and then adds a further {fame} of itself to the score.",
  onPostResolve: (events, { knobs }) =>
    onWins(events, ANY_BET, (win) => {
      const paid = boost(win, knobs.bonus);
      return addScore(paid, percentOf(paid.payout, knobs.fame));
    }),
});
