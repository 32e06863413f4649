import { count, defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "natural-futures",
  name: "Natural Futures",
  game: "blackjack",
  kind: "financial",
  rarity: "uncommon",
  price: 100,
  icon: "crystal-ball",
  synergyTags: ["bank", "natural"],
  knobs: { rounds: count(6, { min: 1 }), gain: percent(150), fee: percent(30, { max: 100 }) },
  text: "After {rounds} {rounds|round|rounds} it gains {gain} for each natural that you were paid for, less a fee of {fee}.",
  side: "investment",
  onOpen: (_principal, { knobs }) => ({ rounds: knobs.rounds }),
  onMature: ({ principal, naturals }, { knobs }) =>
    percentOf(principal, knobs.gain * naturals) - percentOf(principal, knobs.fee),
});
