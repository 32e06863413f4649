import { defineChip, formatNumber, multiply, setMemory, times } from "@boxman/sdk";

export default defineChip({
  id: "window-shopper",
  name: "Window Shopper",
  icon: "shop",
  side: "bettor",
  rarity: "uncommon",
  knobs: { step: times(0.25, { max: 5 }) },
  text: "Each reroll of the shop adds {step} to what it multiplies wins by.",
  memory: 0,
  status: ({ memory, knobs }) => `Now ×${formatNumber(1 + memory * knobs.step)}.`,
  onReroll: (_event, { memory }) => [setMemory(memory + 1)],
  onPostResolve: (events, { memory, knobs }) => events.map((event) => multiply(event, 1 + memory * knobs.step)),
});
