import { count, defineChip, duplicateCopy, fromKnob, setMemory } from "@boxman/sdk";

export default defineChip({
  id: "slow-mirror",
  name: "Slow Mirror",
  icon: "mirror-mirror",
  side: "bettor",
  rarity: "rare",
  knobs: { blinds: count(2) },
  text: "After {blinds} cleared {blinds|blind|blinds}, sell it to copy one of your chips at random ({memory} to go).",
  memory: fromKnob("blinds"),
  onBlindClear: (_event, { memory }) => [setMemory(Math.max(0, memory - 1))],
  onLeave: ({ how }, { memory }) => (how === "sold" && memory === 0 ? [duplicateCopy("random")] : []),
});
