import { defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "hedge",
  name: "Hedge",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "hedgehog",
  synergyTags: ["bank"],
  knobs: { bonus: percent(50), cover: percent(75, { max: 100 }) },
  text: "An investment's profit is {bonus} greater, and its loss {cover} smaller.",
  investmentProfit: (profit, { knobs }) =>
    profit + (profit > 0 ? percentOf(profit, knobs.bonus) : percentOf(-profit, knobs.cover)),
});
