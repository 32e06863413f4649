import { boost, defineChip, justLost, justWon, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "fallow-ground",
  name: "Fallow Ground",
  side: "bettor",
  rarity: "common",
  icon: "plow",
  synergyTags: ["field"],
  knobs: { step: percent(35) },
  text: "A field bet pays {step} more for each field bet lost since the last one won (now {memory}).",
  memory: 0,
  remember: (losses, event) => (justWon(event, ["field"]) > 0 ? 0 : losses + justLost(event, ["field"])),
  onPostResolve: (events, { knobs, memory }) => onWins(events, ["field"], (win) => boost(win, knobs.step * memory)),
});
