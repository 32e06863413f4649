import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "the-hiker",
  name: "The Hiker",
  game: "blackjack",
  kind: "core",
  icon: "hiking",
  synergyTags: ["long"],
  knobs: { bonus: percent(40) },
  text: "A win pays {bonus} of its stake on top for each card drawn to the hand.",
  settlement: (settled, { hand, knobs }) => payExtra(settled, knobs.bonus * (hand.cards.length - 2)),
});
