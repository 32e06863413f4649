import { type BetId, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "specialist",
  name: "Specialist",
  side: "bettor",
  rarity: "uncommon",
  icon: "microscope",
  enabled: false,
  synergyTags: ["thrift"],
  knobs: { bonus: percent(30) },
  text: "A bet pays {bonus} more if its level is higher than that of every other bet.",
  reads: ["levels"],
  onPostResolve(events, { knobs, levels }) {
    const highest = Math.max(2, ...Object.values(levels));
    const best = (Object.keys(levels) as BetId[]).filter((bet) => levels[bet] === highest);
    return best.length === 1 ? onWins(events, best, (win) => boost(win, knobs.bonus)) : events;
  },
});
