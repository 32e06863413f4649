import { defineRule, isRed, payTimes, percent } from "@boxman/sdk";

export default defineRule({
  id: "red-tape",
  name: "Red Tape",
  game: "blackjack",
  enabled: false,
  icon: "ribbon",
  cost: 1,
  from: 2,
  knobs: { share: percent(60, { min: 0, max: 100 }) },
  text: "A hand of only red cards, or only black ones, pays only {share} of its winnings.",
  settlement: (settled, { hand, knobs }) =>
    new Set(hand.cards.map(isRed)).size === 1 ? payTimes(settled, knobs.share / 100) : settled,
});
