import { defineRule, payTimes, percent } from "@boxman/sdk";

export default defineRule({
  id: "threes-a-crowd",
  name: "Three's a Crowd",
  game: "blackjack",
  enabled: false,
  icon: "three-friends",
  cost: 2,
  from: 3,
  knobs: { share: percent(60, { min: 0, max: 100 }) },
  text: "A hand of three cards or more pays only {share} of its winnings.",
  settlement: (settled, { hand, knobs }) => (hand.cards.length >= 3 ? payTimes(settled, knobs.share / 100) : settled),
});
