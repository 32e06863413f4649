import { chance, defineProduct, pay, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "leased",
  name: "Leased",
  game: "blackjack",
  kind: "modifier",
  icon: "house-keys",
  mode: "stake-6",
  knobs: { odds: chance(40), rent: percent(10) },
  inShop: { chance: "odds" },
  text: "After each round, it charges {rent} of the minimum bet.",
  reads: ["minimum"],
  onRoundEnd: (_event, { minimum, knobs }) => [pay(percentOf(minimum, knobs.rent))],
});
