import { ask, type Command, count, defineProduct, editFirstDie, setMemory } from "@boxman/sdk";

export default defineProduct({
  id: "the-dicemaker",
  name: "The Dicemaker",
  kind: "core",
  side: "shooter",
  rarity: "common",
  icon: "dice-fire",
  enabled: false,
  synergyTags: ["dice"],
  intro: { text: "Carve the dice so that the numbers you bet on come up more often.", rank: 11 },
  favours: ["field", "place-10", "twelve"],
  knobs: { blinds: count(2, { min: 1 }) },
  text: "Press Carve to add a pip to a face of the first die, or take one off, for good. You start with one carving, and get another for every {blinds} {blinds|ante|antes} that you clear ({memory} left).",
  reads: ["faces"],
  memory: 1,
  remember: (left, event, { knobs }) => left + Number(event.type === "blindClear" && event.ante % knobs.blinds === 0),
  tableActions(actions, { memory, faces }) {
    if (memory < 1) return actions;
    const carve = (pips: number): Command[] => editFirstDie(faces, (number) => number + pips, [setMemory(memory - 1)]);
    const answers = [
      { label: "Add a pip", commands: carve(1) },
      { label: "Take a pip off", commands: carve(-1) },
    ];
    const commands = [ask("which way?", answers, { optional: true })];
    return [...actions, { id: "carve", label: "Carve", cost: 0, commands, times: 5 }];
  },
});
