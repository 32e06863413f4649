import { defineRule, payTimes, percent } from "@boxman/sdk";

export default defineRule({
  id: "soft-fall",
  name: "Soft Fall",
  game: "blackjack",
  enabled: false,
  icon: "falling",
  cost: 1,
  from: 2,
  knobs: { share: percent(65, { min: 0, max: 100 }) },
  text: "A win by the dealer's bust pays only {share} of its winnings.",
  settlement: (settled, { reason, knobs }) =>
    reason === "dealer-bust" ? payTimes(settled, knobs.share / 100) : settled,
});
