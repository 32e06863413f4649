import { ANY_BET, countBets, defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "homestead",
  name: "Homestead",
  side: "bettor",
  rarity: "rare",
  icon: "barn",
  synergyTags: ["field"],
  knobs: { factor: times(2) },
  text: "A field bet pays {factor} if it is your only bet.",
  reads: ["layout"],
  onPostResolve(events, { knobs, layout }) {
    const alone = events.length === 1 && countBets(layout, ANY_BET) === 0;
    return alone ? onWins(events, ["field"], (win) => multiply(win, knobs.factor)) : events;
  },
});
