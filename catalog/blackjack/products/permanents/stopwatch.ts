import { defineProduct, payExtra, percent, setMemory } from "@boxman/sdk";

export default defineProduct({
  id: "stopwatch",
  name: "Stopwatch",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  enabled: false,
  icon: "stopwatch",
  synergyTags: ["clock"],
  offered: { needs: ["nextStage"] },
  knobs: { bonus: percent(3) },
  text: "A win pays {bonus} of its stake on top for each round that you had left in the stages cleared since you got this ({memory}).",
  memory: 0,
  settlement: (settled, { memory, knobs }) => payExtra(settled, knobs.bonus * memory),
  onStageClear: ({ roundsLeft }, { memory }) => [setMemory(memory + roundsLeft)],
});
