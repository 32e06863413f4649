import { count, defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "house-marker",
  name: "House Marker",
  game: "blackjack",
  kind: "financial",
  rarity: "common",
  price: 100,
  icon: "scroll-quill",
  synergyTags: ["bank"],
  knobs: { rounds: count(5, { min: 1 }), interest: percent(25), penalty: percent(20, { min: 1 }) },
  text: "Repay it with {interest} interest after {rounds} {rounds|round|rounds}. Each round that you are late adds {penalty} to the debt.",
  side: "loan",
  onOpen: (principal, { knobs }) => ({
    rounds: knobs.rounds,
    owed: percentOf(principal, 100 + knobs.interest),
    consequence: "compound",
    penalty: knobs.penalty,
  }),
});
