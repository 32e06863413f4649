import { defineRule, payTimes, percent } from "@boxman/sdk";

export default defineRule({
  id: "clean-deck",
  name: "Clean Deck",
  game: "blackjack",
  enabled: false,
  icon: "broom",
  cost: 2,
  from: 4,
  knobs: { share: percent(40, { min: 0, max: 100 }) },
  text: "A hand with a marked card pays only {share} of its winnings.",
  settlement: (settled, { hand, knobs }) =>
    hand.cards.some(({ mark }) => mark) ? payTimes(settled, knobs.share / 100) : settled,
});
