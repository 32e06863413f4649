import { defineRule, isCourt, payTimes, percent } from "@boxman/sdk";

export default defineRule({
  id: "republic",
  name: "Republic",
  game: "blackjack",
  enabled: false,
  icon: "guillotine",
  cost: 2,
  from: 3,
  knobs: { share: percent(65, { min: 0, max: 100 }) },
  text: "A hand with a jack, queen or king pays only {share} of its winnings.",
  settlement: (settled, { hand, knobs }) => (hand.cards.some(isCourt) ? payTimes(settled, knobs.share / 100) : settled),
});
