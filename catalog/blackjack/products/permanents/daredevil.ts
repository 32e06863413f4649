import { count, defineProduct, type PlayingCard, payExtra, percent } from "@boxman/sdk";

const lowValue = ({ rank }: PlayingCard): number => (rank === "A" ? 1 : Number(rank) || 10);

export default defineProduct({
  id: "daredevil",
  name: "Daredevil",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  enabled: false,
  icon: "tightrope",
  synergyTags: ["long", "bust"],
  knobs: { bonus: percent(300), total: count(14, { min: 12, max: 20 }) },
  text: "A win pays {bonus} of its stake on top if you drew its last card to {total} or more, counting aces as 1.",
  settlement(settled, { hand: { cards }, knobs }) {
    const before = cards.slice(0, -1).reduce((sum, card) => sum + lowValue(card), 0);
    return before >= knobs.total ? payExtra(settled, knobs.bonus) : settled;
  },
});
