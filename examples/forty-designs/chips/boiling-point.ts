import { ANY_BET, count, defineChip, justLost, multiply, setMemory, times } from "@boxman/sdk";

export default defineChip({
  id: "boiling-point",
  name: "Boiling Point",
  icon: "boiling-bubbles",
  art: "art/boiling-point.svg",
  side: "bettor",
  rarity: "uncommon",
  knobs: { losses: count(5, { min: 1 }), factor: times(2, { min: 1 }) },
  text: "After {losses} lost {losses|bet|bets}, let off steam: the next roll's wins pay {factor}.",
  memory: { heat: 0, venting: false },
  status: ({ memory, knobs }) => (memory.venting ? "Letting off steam." : `Heat: ${memory.heat} of ${knobs.losses}.`),
  remember: ({ heat, venting }, event, { knobs }) => ({
    heat: Math.min(knobs.losses, heat + justLost(event, ANY_BET)),
    venting: venting && event.type !== "roll",
  }),
  tableActions: (actions, { memory, knobs }) =>
    memory.heat < knobs.losses
      ? actions
      : [
          ...actions,
          { id: "vent", label: "Let off steam", cost: 0, commands: [setMemory({ heat: 0, venting: true })] },
        ],
  onPostResolve: (events, { memory, knobs }) =>
    memory.venting ? events.map((event) => multiply(event, knobs.factor)) : events,
});
