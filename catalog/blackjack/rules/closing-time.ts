import { addRounds, count, defineRule } from "@boxman/sdk";

export default defineRule({
  id: "closing-time",
  name: "Closing Time",
  game: "blackjack",
  enabled: false,
  icon: "closed-doors",
  cost: 3,
  at: 8,
  knobs: { fewer: count(6) },
  text: "The doors are closing: this stage has {fewer} fewer {fewer|round|rounds}.",
  onArrive: (_event, { knobs }) => [addRounds(-knobs.fewer)],
});
