import { defineRule, muteCopies } from "@boxman/sdk";

export default defineRule({
  id: "the-owner",
  name: "The Owner",
  game: "blackjack",
  enabled: false,
  icon: "cigar",
  cost: 3,
  at: 8,
  text: "Before each round, one of your permanents at random is turned off for it.",
  onArrive: () => [muteCopies("random")],
  onRoundEnd: () => [muteCopies("random")],
});
