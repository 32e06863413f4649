import { count, defineProduct, type PlayingCard, setMemory, swapCard } from "@boxman/sdk";

const highValue = ({ rank }: PlayingCard): number => (rank === "A" ? 11 : Number(rank) || 10);

export default defineProduct({
  id: "pickpocket",
  name: "Pickpocket",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  enabled: false,
  icon: "robber-hand",
  synergyTags: ["mend"],
  knobs: { uses: count(2, { min: 1 }) },
  text: "Once a round, trade the lower of your two cards for the dealer's up card. It has {uses} {uses|use|uses} a stage ({memory} used).",
  memory: 0,
  tableActions(actions, { phase, hand, memory, knobs }) {
    const [first, second, third] = hand?.cards ?? [];
    if (phase !== "playing" || !first || !second || third || memory >= knobs.uses) return actions;
    const commands = [setMemory(memory + 1), swapCard(highValue(first) < highValue(second) ? 0 : 1, "upcard")];
    return [...actions, { id: "pickpocket", label: "Take the up card", cost: 0, commands }];
  },
  // A house rule can silence it as a stage starts, and it may be freed later, so it resets as one is cleared too.
  onStageClear: () => [setMemory(0)],
  onStageStart: () => [setMemory(0)],
});
