import { defineProduct, percent, percentOf, swapCard } from "@boxman/sdk";

export default defineProduct({
  id: "the-mechanic",
  name: "The Mechanic",
  game: "blackjack",
  kind: "core",
  icon: "card-exchange",
  synergyTags: ["mend"],
  knobs: { fee: percent(5) },
  text: "Once a round, swap the second of your two cards for the top of the shoe, for {fee} of the stake.",
  tableActions: (actions, { phase, hand, stake, knobs }) =>
    phase === "playing" && hand?.cards.length === 2
      ? [
          ...actions,
          { id: "switch", label: "Switch a card", cost: percentOf(stake, knobs.fee), commands: [swapCard(1)] },
        ]
      : actions,
});
