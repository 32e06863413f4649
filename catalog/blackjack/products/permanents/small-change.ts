import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "small-change",
  name: "Small Change",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "two-coins",
  synergyTags: ["long"],
  knobs: { bonus: percent(35) },
  text: "A win pays {bonus} of its stake on top for each 2, 3, 4 or 5 in the hand.",
  settlement: (settled, { hand, knobs }) =>
    payExtra(settled, knobs.bonus * hand.cards.filter(({ rank }) => Number(rank) <= 5).length),
});
