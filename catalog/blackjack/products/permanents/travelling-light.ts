import { count, defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "travelling-light",
  name: "Travelling Light",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  enabled: false,
  icon: "light-backpack",
  synergyTags: ["shoe"],
  knobs: { bonus: percent(10), size: count(56, { min: 20 }) },
  text: "A win pays {bonus} of its stake on top for each card by which the full shoe is short of {size}.",
  reads: ["shoe"],
  settlement(settled, { shoe, knobs }) {
    const size = Object.values(shoe).reduce((sum: number, copies = 0) => sum + copies, 0);
    return payExtra(settled, knobs.bonus * Math.max(0, knobs.size - size));
  },
});
