import { defineProduct, isCourt, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "the-courtier",
  name: "The Courtier",
  game: "blackjack",
  kind: "core",
  icon: "queen-crown",
  synergyTags: ["court"],
  knobs: { bonus: percent(35) },
  text: "A win pays {bonus} of its stake on top for each jack, queen or king in the hand.",
  settlement: (settled, { hand, knobs }) => payExtra(settled, knobs.bonus * hand.cards.filter(isCourt).length),
});
