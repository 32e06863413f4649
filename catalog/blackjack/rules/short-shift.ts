import { addRounds, count, defineRule } from "@boxman/sdk";

export default defineRule({
  id: "short-shift",
  name: "Short Shift",
  game: "blackjack",
  enabled: false,
  icon: "sands-of-time",
  cost: 1,
  from: 2,
  knobs: { fewer: count(4) },
  text: "This stage has {fewer} fewer {fewer|round|rounds}.",
  onArrive: (_event, { knobs }) => [addRounds(-knobs.fewer)],
});
