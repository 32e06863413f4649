import { defineProduct, gainShareOfTarget, percent } from "@boxman/sdk";

export default defineProduct({
  id: "express-checkout",
  name: "Express Checkout",
  game: "blackjack",
  kind: "upgrade",
  rarity: "common",
  enabled: false,
  icon: "fast-forward-button",
  synergyTags: ["clock"],
  price: 120,
  offered: { needs: ["nextStage"] },
  knobs: { share: percent(1) },
  text: "Clearing a stage pays another {share} of its target for each round left.",
  onStageClear: ({ roundsLeft }, { knobs }) => [gainShareOfTarget(Math.min(1000, knobs.share * roundsLeft))],
});
