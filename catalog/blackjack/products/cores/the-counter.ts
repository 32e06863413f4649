import { count, defineProduct, peekShoe } from "@boxman/sdk";

export default defineProduct({
  id: "the-counter",
  name: "The Counter",
  game: "blackjack",
  kind: "core",
  icon: "abacus",
  synergyTags: ["sight"],
  knobs: { cards: count(3, { min: 1, max: 8 }) },
  text: "Once a round, while you play a hand, see {cards} {cards|card|cards} from the top of the shoe for nothing.",
  tableActions: (actions, { phase, knobs }) =>
    phase === "playing"
      ? [...actions, { id: "count", label: "Count the shoe", cost: 0, commands: [peekShoe(knobs.cards)] }]
      : actions,
});
