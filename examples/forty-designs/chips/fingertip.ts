import { defineChip, nudge, setMemory } from "@boxman/sdk";

export default defineChip({
  id: "fingertip",
  name: "Fingertip",
  icon: "pointing",
  side: "shooter",
  rarity: "uncommon",
  text: "Once a round, you may add a pip to the lower die of the next roll.",
  memory: false,
  status: ({ memory }) => (memory ? "It is ready." : ""),
  tableActions: (actions) => [...actions, { id: "nudge", label: "Add a pip", cost: 0, commands: [setMemory(true)] }],
  onPostRoll: (raw, { memory }) => (memory ? nudge(raw, 1) : raw),
  onRoll: (_event, { memory }) => (memory ? [setMemory(false)] : []),
});
