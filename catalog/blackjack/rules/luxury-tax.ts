import { count, defineRule, payTimes, percent } from "@boxman/sdk";

export default defineRule({
  id: "luxury-tax",
  name: "Luxury Tax",
  game: "blackjack",
  enabled: false,
  icon: "pay-money",
  cost: 2,
  from: 3,
  knobs: { share: percent(70, { min: 0, max: 100 }), bets: count(4, { min: 1 }) },
  text: "A stake of over {bets} minimum {bets|bet|bets} pays only {share} of its winnings.",
  reads: ["minimum"],
  settlement: (settled, { minimum, knobs }) =>
    settled.stake > knobs.bets * minimum ? payTimes(settled, knobs.share / 100) : settled,
});
