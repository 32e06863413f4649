import { ANY_BET, defineChip, multiply, onWins, stakesAtRoll, times } from "@boxman/sdk";

export default defineChip({
  id: "high-wire",
  name: "High Wire",
  side: "bettor",
  rarity: "uncommon",
  icon: "tightrope",
  enabled: false,
  synergyTags: ["timing"],
  knobs: { factor: times(1.4) },
  text: "Every win pays {factor} while you have more on the layout than in your bankroll.",
  reads: ["bankroll", "layout"],
  onPostResolve(events, { knobs, bankroll, layout }) {
    const staked = Object.values(stakesAtRoll(events, layout)).reduce((sum, stake) => sum + stake, 0);
    return staked > bankroll ? onWins(events, ANY_BET, (win) => multiply(win, knobs.factor)) : events;
  },
});
