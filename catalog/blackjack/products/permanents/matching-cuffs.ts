import { defineProduct, isSuited, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "matching-cuffs",
  name: "Matching Cuffs",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "t-shirt",
  synergyTags: ["suit"],
  knobs: { bonus: percent(150) },
  text: "A win with every card of one suit pays {bonus} of its stake on top.",
  settlement: (settled, { hand, knobs }) => (isSuited(hand.cards) ? payExtra(settled, knobs.bonus) : settled),
});
