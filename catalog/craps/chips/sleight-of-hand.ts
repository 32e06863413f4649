import { type Command, count, defineChip, roll, setMemory } from "@boxman/sdk";

export default defineChip({
  id: "sleight-of-hand",
  name: "Sleight of Hand",
  side: "shooter",
  rarity: "uncommon",
  icon: "magic-palm",
  enabled: false,
  synergyTags: ["dice", "longshot", "place"],
  knobs: { rolls: count(3, { min: 1 }) },
  text: "Once an ante, press Palm High or Palm Low: for {rolls} {rolls|roll|rolls}, the first die lands high (4 to 6) or low (1 to 3) ({memory.rolls} to go).",
  memory: { isReady: true as boolean, isHigh: true as boolean, rolls: 0 },
  tableActions(actions, { knobs, memory }) {
    if (!memory.isReady) return actions;
    const palm = (isHigh: boolean): Command[] => [setMemory({ isReady: false, isHigh, rolls: knobs.rolls })];
    return [
      ...actions,
      { id: "palm-high", label: "Palm High", cost: 0, commands: palm(true) },
      { id: "palm-low", label: "Palm Low", cost: 0, commands: palm(false) },
    ];
  },
  remember(memory, event) {
    if (event.type === "blindStart") return { ...memory, isReady: true };
    return event.type === "roll" && memory.rolls > 0 ? { ...memory, rolls: memory.rolls - 1 } : memory;
  },
  onPostRoll(raw, { memory }) {
    const [first, second] = raw.dice;
    return memory.rolls > 0 && first > 3 !== memory.isHigh ? roll(7 - first, second) : raw;
  },
});
