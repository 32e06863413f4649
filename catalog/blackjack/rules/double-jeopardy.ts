import { defineRule, payTimes, percent } from "@boxman/sdk";

export default defineRule({
  id: "double-jeopardy",
  name: "Double Jeopardy",
  game: "blackjack",
  enabled: false,
  icon: "gavel",
  cost: 1,
  from: 2,
  knobs: { share: percent(50, { min: 0, max: 100 }) },
  text: "A doubled or split hand pays only {share} of its winnings.",
  settlement: (settled, { hand, knobs }) =>
    hand.doubled || hand.split ? payTimes(settled, knobs.share / 100) : settled,
});
