import { count, defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "penny-stock",
  name: "Penny Stock",
  game: "blackjack",
  kind: "financial",
  rarity: "common",
  price: 100,
  icon: "chart",
  synergyTags: ["bank", "luck"],
  knobs: { rounds: count(3, { min: 1 }), worst: percent(70, { max: 100 }), best: percent(110) },
  text: "After {rounds} {rounds|round|rounds} it ends anywhere from {worst} down to {best} up. Its result is drawn now and sealed.",
  side: "investment",
  onOpen: (_principal, { rng, knobs }) => ({ rounds: knobs.rounds, secret: rng.int(-knobs.worst, knobs.best) }),
  onMature: ({ principal, secret }) => percentOf(principal, Math.max(0, 100 + secret)) - principal,
});
