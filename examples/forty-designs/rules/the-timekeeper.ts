import { addSevenOuts, count, defineRule, fromKnob, setMemory } from "@boxman/sdk";

export default defineRule({
  id: "the-timekeeper",
  name: "The Timekeeper",
  icon: "sands-of-time",
  art: "art/the-timekeeper.svg",
  cost: 2,
  from: 2,
  knobs: { rolls: count(12, { min: 1 }) },
  text: "Every {rolls} rolls cost you a seven-out. The next is due in {memory}.",
  memory: fromKnob("rolls"),
  onRoll: (_event, { memory, knobs }) =>
    memory > 1 ? [setMemory(memory - 1)] : [addSevenOuts(-1), setMemory(knobs.rolls)],
});
