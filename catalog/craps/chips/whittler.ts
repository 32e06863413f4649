import { count, defineChip, editFirstDie, madePoint, setMemory } from "@boxman/sdk";

export default defineChip({
  id: "whittler",
  name: "Whittler",
  side: "shooter",
  rarity: "rare",
  icon: "bowie-knife",
  enabled: false,
  synergyTags: ["dice", "line"],
  offered: { needs: ["laterBlind"] },
  knobs: { points: count(5, { min: 1 }) },
  text: "For every {points} {points|point|points} made ({memory} saved), you may press Whittle to take a pip off a face of the first die for good.",
  reads: ["faces"],
  memory: 0,
  remember: (made, event) => made + Number(madePoint(event)),
  tableActions(actions, { knobs, memory, faces }) {
    if (memory < knobs.points) return actions;
    const commands = editFirstDie(faces, (number) => number - 1, [setMemory(memory - knobs.points)]);
    return commands.length > 0
      ? [...actions, { id: "whittler", label: "Whittle", cost: 0, commands, times: 5 }]
      : actions;
  },
});
