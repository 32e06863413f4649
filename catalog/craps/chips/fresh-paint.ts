import { defineChip, justWon, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "fresh-paint",
  name: "Fresh Paint",
  side: "bettor",
  rarity: "uncommon",
  icon: "paint-roller",
  enabled: false,
  synergyTags: ["place"],
  needsBets: ["place"],
  knobs: { factor: times(1.6) },
  text: "A place bet pays {factor} the first time that its number wins for you in an ante (so far: {memory}).",
  memory: [] as number[],
  remember(spent, event) {
    if (event.type === "blindStart") return [];
    const isFirst = event.type === "settled" && justWon(event, ["place"]) > 0 && !spent.includes(event.roll.total);
    return isFirst ? [...spent, event.roll.total] : spent;
  },
  onPostResolve: (events, { knobs, memory, roll }) =>
    memory.includes(roll.total) ? events : onWins(events, ["place"], (win) => multiply(win, knobs.factor)),
});
