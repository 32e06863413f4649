import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "double-act",
  name: "Double Act",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  enabled: false,
  icon: "duality-mask",
  synergyTags: ["court", "shoe"],
  knobs: { bonus: percent(220) },
  text: "A win with two cards of one rank in the hand pays {bonus} of its stake on top.",
  settlement: (settled, { hand: { cards }, knobs }) =>
    new Set(cards.map(({ rank }) => rank)).size < cards.length ? payExtra(settled, knobs.bonus) : settled,
});
