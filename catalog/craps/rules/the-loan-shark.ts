import { defineRule, percent, scaleTarget } from "@boxman/sdk";

export default defineRule({
  id: "the-loan-shark",
  name: "The Loan Shark",
  icon: "shark-jaws",
  enabled: false,
  cost: 1,
  from: 2,
  knobs: { step: percent(5, { max: 100 }) },
  text: "After each round, the target rises by about {step}.",
  onRoundEnd: (_event, { knobs }) => [scaleTarget(100 + knobs.step)],
});
