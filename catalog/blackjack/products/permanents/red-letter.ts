import { defineProduct, isRed, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "red-letter",
  name: "Red Letter",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "love-letter",
  synergyTags: ["suit"],
  knobs: { bonus: percent(20) },
  text: "A win pays {bonus} of its stake on top for each red card in the hand.",
  settlement: (settled, { hand, knobs }) => payExtra(settled, knobs.bonus * hand.cards.filter(isRed).length),
});
