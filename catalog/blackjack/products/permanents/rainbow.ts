import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "rainbow",
  name: "Rainbow",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  enabled: false,
  icon: "rainbow-star",
  synergyTags: ["suit", "long"],
  knobs: { bonus: percent(35) },
  text: "A win pays {bonus} of its stake on top for each suit in the hand after the first.",
  settlement: (settled, { hand, knobs }) =>
    payExtra(settled, knobs.bonus * Math.max(0, new Set(hand.cards.map(({ suit }) => suit)).size - 1)),
});
