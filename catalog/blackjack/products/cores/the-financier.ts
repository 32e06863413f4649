import { defineProduct, payExtra, percent, times, timesOf } from "@boxman/sdk";

export default defineProduct({
  id: "the-financier",
  name: "The Financier",
  game: "blackjack",
  kind: "core",
  icon: "bank",
  synergyTags: ["bank"],
  knobs: { factor: times(2, { min: 1 }), bonus: percent(15) },
  text: "Investments that gain pay {factor} their profit. While you have one open, a win pays {bonus} of its stake on top.",
  reads: ["positions"],
  investmentProfit: (profit, { knobs }) => (profit > 0 ? timesOf(profit, knobs.factor) : profit),
  settlement: (settled, { positions, knobs }) => (positions.invested > 0 ? payExtra(settled, knobs.bonus) : settled),
});
