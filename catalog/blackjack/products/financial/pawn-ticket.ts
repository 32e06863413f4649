import { count, defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "pawn-ticket",
  name: "Pawn Ticket",
  game: "blackjack",
  kind: "financial",
  rarity: "common",
  price: 100,
  icon: "wallet",
  synergyTags: ["bank"],
  knobs: { rounds: count(6, { min: 1 }), interest: percent(15) },
  text: "Repay it with {interest} interest after {rounds} {rounds|round|rounds}, or the bank sells what you own. If that falls short, the run is over.",
  side: "loan",
  onOpen: (principal, { knobs }) => ({
    rounds: knobs.rounds,
    owed: percentOf(principal, 100 + knobs.interest),
    consequence: "seize",
  }),
});
