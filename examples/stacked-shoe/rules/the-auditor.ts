import { defineRule, payTimes, setMemory, times } from "@boxman/sdk";

export default defineRule({
  id: "the-auditor",
  name: "The Auditor",
  game: "blackjack",
  icon: "magnifying-glass",
  art: "art/the-auditor.svg",
  cost: 1,
  knobs: { factor: times(0.5, { max: 1 }) },
  text: "A win pays {factor} if a hand has already won with that total under this rule (so far: {memory}).",
  memory: [] as number[],
  settlement: (settled, { hand, memory, knobs }) =>
    memory.includes(hand.total) ? payTimes(settled, knobs.factor) : settled,
  onSettled: ({ settlement, hand }, { memory }) =>
    settlement.result === "win" && !memory.includes(hand.total) ? [setMemory([...memory, hand.total])] : [],
});
