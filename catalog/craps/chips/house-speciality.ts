import { activate, type BetId, defineChip, multiply, onWins, setMemory, times } from "@boxman/sdk";

export default defineChip({
  id: "house-speciality",
  name: "House Speciality",
  side: "bettor",
  rarity: "legendary",
  icon: "chef-toque",
  enabled: false,
  targets: ["bet"],
  knobs: { factor: times(1.7) },
  text: "Press Choose a Bet, once: that bet pays {factor} for as long as you hold this, wherever it travels (chosen: {memory}).",
  memory: null as BetId | null,
  tableActions: (actions, { memory }) =>
    memory ? actions : [...actions, { id: "house-speciality", label: "Choose a Bet", cost: 0, commands: [activate()] }],
  onUse: ({ targets }) => [setMemory(targets[0] ?? null)],
  onPostResolve: (events, { knobs, memory }) =>
    memory ? onWins(events, [memory], (win) => multiply(win, knobs.factor)) : events,
});
