import { boost, defineChip, justLost, justWon, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "hard-knocks",
  name: "Hard Knocks",
  side: "bettor",
  rarity: "uncommon",
  icon: "knockout",
  synergyTags: ["hardways"],
  knobs: { step: percent(10) },
  text: "A hardway pays {step} more for each one lost since the last one won (now {memory}).",
  needsBets: ["hard"],
  memory: 0,
  remember: (losses, event) => (justWon(event, ["hard"]) > 0 ? 0 : losses + justLost(event, ["hard"])),
  onPostResolve: (events, { knobs, memory }) => onWins(events, ["hard"], (win) => boost(win, knobs.step * memory)),
});
