import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "the-whale",
  name: "The Whale",
  side: "bettor",
  rarity: "legendary",
  icon: "sperm-whale",
  synergyTags: ["timing"],
  knobs: { step: percent(50) },
  text: "Every win pays {step} more, and as much again for each blind that you clear with it ({memory}).",
  memory: 0,
  remember: (blinds, event) => (event.type === "blindClear" ? blinds + 1 : blinds),
  onPostResolve: (events, { knobs, memory }) => onWins(events, ANY_BET, (win) => boost(win, knobs.step * (memory + 1))),
});
