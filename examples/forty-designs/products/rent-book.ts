import { count, defineProduct, fromKnob, money, pay, setMemory } from "@boxman/sdk";

export default defineProduct({
  id: "rent-book",
  name: "Rent Book",
  icon: "house-keys",
  kind: "upgrade",
  mode: "rent-day",
  offered: false,
  knobs: { rolls: count(10, { min: 1 }), first: money(10), rise: money(10) },
  text: "Rent of {memory.rent} is due in {memory.left} {memory.left|roll|rolls}. It then rises by {rise}.",
  memory: { rent: fromKnob("first"), left: fromKnob("rolls") },
  onRoll: (_event, { memory: { rent, left }, knobs }) =>
    left > 1
      ? [setMemory({ rent, left: left - 1 })]
      : [pay(rent), setMemory({ rent: rent + knobs.rise, left: knobs.rolls })],
});
