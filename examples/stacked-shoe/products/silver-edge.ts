import { chance, defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "silver-edge",
  name: "Silver Edge",
  game: "blackjack",
  icon: "sparkles",
  art: "art/silver-edge.svg",
  kind: "modifier",
  knobs: { odds: chance(8), share: percent(150), bonus: percent(20) },
  inShop: { chance: "odds", price: "share" },
  text: "A win pays {bonus} of its stake more.",
  settlement: (settled, { knobs }) => payExtra(settled, knobs.bonus),
});
