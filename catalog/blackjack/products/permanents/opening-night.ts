import { defineProduct, payExtra, percent, setMemory } from "@boxman/sdk";

export default defineProduct({
  id: "opening-night",
  name: "Opening Night",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  enabled: false,
  icon: "theater-curtains",
  synergyTags: ["stake", "clock"],
  knobs: { bonus: percent(170) },
  text: "In the first round of each stage, a win pays {bonus} of its stake on top.",
  memory: true as boolean,
  status: ({ memory }) => (memory ? "It pays this round." : ""),
  settlement: (settled, { memory, knobs }) => (memory ? payExtra(settled, knobs.bonus) : settled),
  remember: (isFirst, event) => isFirst && event.type !== "roundEnd",
  // A house rule can silence it as a stage starts, and it may be freed later, so it resets as one is cleared too.
  onStageClear: () => [setMemory(true)],
  onStageStart: () => [setMemory(true)],
});
