import { defineProduct, giveBack, percent, setMemory } from "@boxman/sdk";

export default defineProduct({
  id: "house-money",
  name: "House Money",
  game: "blackjack",
  kind: "permanent",
  rarity: "rare",
  enabled: false,
  icon: "take-my-money",
  synergyTags: ["stake", "clock"],
  knobs: { share: percent(60, { min: 0, max: 100 }) },
  text: "The first hand that you lose in each stage gives back {share} of what is still lost.",
  memory: true as boolean,
  status: ({ memory }) => (memory ? "Ready." : "Used in this stage."),
  settlement: (settled, { memory, knobs }) => (memory ? giveBack(settled, knobs.share) : settled),
  remember: (isReady, event) => isReady && !(event.type === "settled" && event.settlement.result === "loss"),
  // A house rule can silence it as a stage starts, and it may be freed later, so it resets as one is cleared too.
  onStageClear: () => [setMemory(true)],
  onStageStart: () => [setMemory(true)],
});
