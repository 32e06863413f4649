import { defineProduct, formatNumber, payTimes, setMemory, times } from "@boxman/sdk";

export default defineProduct({
  id: "card-collector",
  name: "Card Collector",
  game: "blackjack",
  icon: "card-draw",
  kind: "permanent",
  rarity: "uncommon",
  knobs: { step: times(0.1, { max: 5 }) },
  text: "Each consumable that you use adds {step} to what it multiplies wins by.",
  memory: 0,
  status: ({ memory, knobs }) => `Now ×${formatNumber(1 + memory * knobs.step)}.`,
  onRemove: ({ how }, { memory }) => (how === "used" ? [setMemory(memory + 1)] : []),
  settlement: (settled, { memory, knobs }) => payTimes(settled, 1 + memory * knobs.step),
});
