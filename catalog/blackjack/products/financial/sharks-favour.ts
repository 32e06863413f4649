import { count, defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "sharks-favour",
  name: "Shark's Favour",
  game: "blackjack",
  kind: "financial",
  rarity: "uncommon",
  price: 100,
  icon: "shark-fin",
  synergyTags: ["bank"],
  knobs: { rounds: count(8, { min: 1 }), interest: percent(5) },
  text: "Repay it with only {interest} interest after {rounds} {rounds|round|rounds}. If you cannot, the run is over.",
  side: "loan",
  onOpen: (principal, { knobs }) => ({
    rounds: knobs.rounds,
    owed: percentOf(principal, 100 + knobs.interest),
    consequence: "foreclose",
  }),
});
