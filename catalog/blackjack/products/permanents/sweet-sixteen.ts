import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "sweet-sixteen",
  name: "Sweet Sixteen",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "cake-slice",
  synergyTags: ["total"],
  knobs: { total: count(21, { min: 16, max: 21 }) },
  text: "A hard 16 counts as {total}.",
  recognition: (total, { hand, knobs }) => (total === 16 && !hand.soft ? knobs.total : total),
});
