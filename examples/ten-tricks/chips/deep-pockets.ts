import { boost, defineChip, money, percent } from "@boxman/sdk";

export default defineChip({
  id: "deep-pockets",
  name: "Deep Pockets",
  side: "bettor",
  rarity: "uncommon",
  icon: "wallet",
  knobs: { step: percent(10), each: money(500, { min: 1 }), most: percent(100) },
  text: "Wins pay {step} more for every {each} in your bankroll, up to {most}.",
  reads: ["bankroll"],
  onPostResolve(events, { knobs, bankroll }) {
    const bonus = Math.min(knobs.most, knobs.step * Math.floor(bankroll / knobs.each));
    return events.map((event) => boost(event, bonus));
  },
});
