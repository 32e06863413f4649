import { ANY_BET, boost, defineChip, onWins, percent, wear } from "@boxman/sdk";

export default defineChip({
  id: "ice-cube",
  name: "Ice Cube",
  side: "bettor",
  rarity: "common",
  icon: "melting-ice-cube",
  knobs: { bonus: percent(60), melt: percent(2, { min: 1, max: 100 }) },
  text: "Every win pays {bonus} more, less {melt} for each round that has ended ({memory}% has melted).",
  memory: 0,
  remember: (melted, event, { knobs }) => (event.type === "roundEnd" ? wear(melted + knobs.melt, knobs.bonus) : melted),
  onPostResolve: (events, { knobs, memory }) => onWins(events, ANY_BET, (win) => boost(win, knobs.bonus - memory)),
});
