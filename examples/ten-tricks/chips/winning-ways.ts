import { boost, defineChip, justLost, justWon, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "winning-ways",
  name: "Winning Ways",
  side: "bettor",
  icon: "progression",
  synergyTags: ["field"],
  knobs: { step: percent(20) },
  text: "The field pays {step} more for each field win since it last lost (now {memory}).",
  memory: 0,
  remember: (streak, event) => (justLost(event, ["field"]) ? 0 : streak + justWon(event, ["field"])),
  onPostResolve: (events, { knobs, memory }) => onWins(events, ["field"], (win) => boost(win, knobs.step * memory)),
});
