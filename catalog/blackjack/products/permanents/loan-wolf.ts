import { defineProduct, destroy, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "loan-wolf",
  name: "Loan Wolf",
  game: "blackjack",
  kind: "permanent",
  rarity: "rare",
  icon: "wolf-head",
  synergyTags: ["payout"],
  knobs: { step: percent(30) },
  text: "After each round it eats the permanent on its right. A win pays {step} of its stake on top for each one eaten ({memory}).",
  memory: 0,
  reads: ["neighbours"],
  settlement: (settled, { memory, knobs }) => payExtra(settled, knobs.step * memory),
  remember: (meals, event, { neighbours }) =>
    event.type === "roundEnd" && neighbours.right ? destroy("right", meals + 1) : meals,
});
