import { count, defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "cage-deposit",
  name: "Cage Deposit",
  game: "blackjack",
  kind: "financial",
  rarity: "common",
  price: 100,
  icon: "strongbox",
  synergyTags: ["bank"],
  knobs: { rounds: count(3, { min: 1 }), interest: percent(12) },
  text: "Comes back after {rounds} {rounds|round|rounds} with {interest} interest.",
  side: "investment",
  onOpen: (_principal, { knobs }) => ({ rounds: knobs.rounds }),
  onMature: ({ principal }, { knobs }) => percentOf(principal, knobs.interest),
});
