import { boost, count, defineChip, fromKnob, percent, setMemory, transformCopy } from "@boxman/sdk";

export default defineChip({
  id: "caterpillar",
  name: "Caterpillar",
  icon: "caterpillar",
  art: "art/caterpillar.svg",
  side: "bettor",
  knobs: { bonus: percent(10), rolls: count(30, { min: 1 }) },
  text: "Wins pay {bonus} more. In {memory} {memory|roll|rolls} it turns into a Butterfly.",
  memory: fromKnob("rolls"),
  onPostResolve: (events, { knobs }) => events.map((event) => boost(event, knobs.bonus)),
  onRoll: (_event, { memory }) => [memory > 1 ? setMemory(memory - 1) : transformCopy("self", "butterfly")],
});
