import { boost, defineChip, justWon, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "crop-rotation",
  name: "Crop Rotation",
  side: "bettor",
  rarity: "uncommon",
  icon: "corn",
  synergyTags: ["field"],
  knobs: { bonus: percent(130) },
  text: "A field bet pays {bonus} more if it wins on the other side of 7 from your last field win (on {memory}).",
  memory: 2,
  remember: (last, event) => (event.type === "settled" && justWon(event, ["field"]) > 0 ? event.roll.total : last),
  onPostResolve: (events, { knobs, memory, roll }) =>
    roll.total < 7 === memory < 7 ? events : onWins(events, ["field"], (win) => boost(win, knobs.bonus)),
});
