import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "second-helping",
  name: "Second Helping",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "meal",
  synergyTags: ["double"],
  knobs: { bonus: percent(80) },
  text: "A doubled win pays {bonus} of its stake on top.",
  settlement: (settled, { hand, knobs }) => (hand.doubled ? payExtra(settled, knobs.bonus) : settled),
});
