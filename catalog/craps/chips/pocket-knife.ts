import { count, defineChip, editFirstDie, expire } from "@boxman/sdk";

export default defineChip({
  id: "pocket-knife",
  name: "Pocket Knife",
  side: "shooter",
  rarity: "uncommon",
  icon: "swiss-army-knife",
  enabled: false,
  synergyTags: ["dice"],
  offered: { needs: ["laterBlind"] },
  knobs: { blinds: count(2, { min: 1 }) },
  text: "Clear {blinds} {blinds|ante|antes} with it ({memory} so far), then press Notch to add a pip to a face of the first die for good. That uses it up.",
  reads: ["faces"],
  memory: 0,
  remember: (cleared, event) => cleared + Number(event.type === "blindClear"),
  tableActions(actions, { knobs, memory, faces }) {
    const commands = memory < knobs.blinds ? [] : editFirstDie(faces, (number) => number + 1, [expire()]);
    return commands.length > 0
      ? [...actions, { id: "pocket-knife", label: "Notch", cost: 0, commands, times: 5 }]
      : actions;
  },
});
