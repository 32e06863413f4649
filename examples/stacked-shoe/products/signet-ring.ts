import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "signet-ring",
  name: "Signet Ring",
  game: "blackjack",
  icon: "ring",
  kind: "upgrade",
  offered: false,
  knobs: { bonus: percent(25) },
  text: "A win pays {bonus} of its stake more for each sealed card in the hand.",
  settlement: (settled, { hand, knobs }) =>
    payExtra(settled, knobs.bonus * hand.cards.filter(({ mark }) => mark === "sealed").length),
});
