import { count, defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "the-closer",
  name: "The Closer",
  game: "blackjack",
  kind: "core",
  icon: "fist",
  synergyTags: ["double"],
  knobs: { extra: count(1, { max: 8 }), bonus: percent(100) },
  text: "Doubling adds {extra} more of your stake, and a doubled win pays {bonus} of its stake on top.",
  doubleMultiplier: (multiplier, { knobs }) => multiplier + knobs.extra,
  settlement: (settled, { hand, knobs }) => (hand.doubled ? payExtra(settled, knobs.bonus) : settled),
});
