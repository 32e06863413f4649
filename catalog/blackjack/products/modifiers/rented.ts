import { chance, count, defineProduct, pay, percent } from "@boxman/sdk";

export default defineProduct({
  id: "rented",
  name: "Rented",
  game: "blackjack",
  kind: "modifier",
  rarity: "common",
  enabled: false,
  icon: "key-card",
  inShop: { chance: "odds", price: "markup" },
  offered: { needs: ["nextStage"] },
  knobs: { odds: chance(8), markup: percent(25), rent: count(1, { min: 1 }) },
  text: "This cost {markup} of its price, and charges {rent} minimum {rent|bet|bets} as each stage starts.",
  reads: ["minimum"],
  onStageStart: (_event, { minimum, knobs }) => [pay(minimum * knobs.rent)],
});
