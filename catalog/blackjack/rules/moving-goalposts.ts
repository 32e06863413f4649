import { defineRule, percent, scaleTarget } from "@boxman/sdk";

export default defineRule({
  id: "moving-goalposts",
  name: "Moving Goalposts",
  game: "blackjack",
  enabled: false,
  icon: "goal-keeper",
  cost: 3,
  at: 8,
  knobs: { rise: percent(10) },
  text: "Each hand that you lose raises the target by {rise}.",
  onSettled: ({ settlement }, { knobs }) => (settlement.result === "loss" ? [scaleTarget(100 + knobs.rise)] : []),
});
