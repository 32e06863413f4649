import { count, defineProduct } from "@boxman/sdk";

const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

export default defineProduct({
  id: "sliding-scale",
  name: "Sliding Scale",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  enabled: false,
  icon: "spade",
  synergyTags: ["suit", "total"],
  knobs: { by: count(2, { min: 1, max: 5 }) },
  text: "Your spades may also count as up to {by} more or less, from 1 to 11.",
  cardValue(values, { card, knobs }) {
    if (card.suit !== "spades") return values;
    const near = VALUES.filter((value) => values.some((own) => Math.abs(own - value) <= knobs.by));
    return [...new Set([...values, ...near])];
  },
});
