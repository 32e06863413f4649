import { defineRule, percent, scaleTarget } from "@boxman/sdk";

export default defineRule({
  id: "steep-hill",
  name: "Steep Hill",
  game: "blackjack",
  enabled: false,
  icon: "mountain-road",
  cost: 2,
  from: 3,
  knobs: { harder: percent(125, { min: 100 }) },
  text: "This stage's target is {harder} of the usual one.",
  onArrive: (_event, { knobs }) => [scaleTarget(knobs.harder)],
});
