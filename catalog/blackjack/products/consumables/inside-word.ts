import { defineProduct, times, timesOf } from "@boxman/sdk";

export default defineProduct({
  id: "inside-word",
  name: "Inside Word",
  game: "blackjack",
  kind: "consumable",
  rarity: "uncommon",
  price: 40,
  icon: "conversation",
  synergyTags: ["bank"],
  knobs: { factor: times(2, { min: 1 }) },
  text: "Investments that mature this round with a gain pay {factor} their profit.",
  requires: ["dueInvestment"],
  investmentProfit: (profit, { knobs }) => (profit > 0 ? timesOf(profit, knobs.factor) : profit),
});
