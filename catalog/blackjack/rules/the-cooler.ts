import { defineRule, payTimes, percent } from "@boxman/sdk";

export default defineRule({
  id: "the-cooler",
  name: "The Cooler",
  game: "blackjack",
  enabled: false,
  icon: "thermometer-cold",
  cost: 2,
  from: 3,
  knobs: { share: percent(60, { min: 0, max: 100 }) },
  text: "A win straight after a win pays only {share} of its winnings.",
  memory: false as boolean,
  status: ({ memory }) => (memory ? "The last hand won." : ""),
  remember: (hasWon, event) => (event.type === "settled" ? event.settlement.result === "win" : hasWon),
  settlement: (settled, { memory, knobs }) => (memory ? payTimes(settled, knobs.share / 100) : settled),
});
