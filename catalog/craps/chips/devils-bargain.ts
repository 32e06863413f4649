import { ANY_BET, defineChip, multiply, onWins, pay, percent, percentOf, times } from "@boxman/sdk";

export default defineChip({
  id: "devils-bargain",
  name: "Devil's Bargain",
  side: "bettor",
  rarity: "legendary",
  icon: "devil-mask",
  enabled: false,
  synergyTags: ["refund"],
  knobs: { factor: times(1.55), toll: percent(50) },
  text: "Every win pays {factor}. Whenever bets lose, you pay a further {toll} of what was lost.",
  onPostResolve: (events, { knobs }) => onWins(events, ANY_BET, (win) => multiply(win, knobs.factor)),
  onSettled({ events }, { knobs }) {
    const lost = events.reduce((sum, { principalLost }) => sum + principalLost, 0);
    return lost > 0 ? [pay(percentOf(lost, knobs.toll))] : [];
  },
});
