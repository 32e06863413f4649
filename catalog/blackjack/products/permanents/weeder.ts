import { codeOf, defineProduct, payExtra, percent, removeCards, setMemory } from "@boxman/sdk";

export default defineProduct({
  id: "weeder",
  name: "Weeder",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  enabled: false,
  icon: "gardening-shears",
  synergyTags: ["shoe", "bust"],
  knobs: { bonus: percent(10) },
  text: "After a loss, the first 2, 3, 4, 5 or 6 of the hand is taken out of the shoe for good. A win pays {bonus} of its stake on top for each such loss ({memory}).",
  memory: 0,
  settlement: (settled, { memory, knobs }) => payExtra(settled, knobs.bonus * memory),
  onSettled({ settlement, hand }, { memory }) {
    const weed = hand.cards.find(({ rank }) => Number(rank) <= 6);
    return settlement.result === "loss" && weed ? [removeCards(codeOf(weed), 1), setMemory(memory + 1)] : [];
  },
});
