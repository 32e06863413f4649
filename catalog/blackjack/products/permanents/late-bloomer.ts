import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "late-bloomer",
  name: "Late Bloomer",
  game: "blackjack",
  kind: "permanent",
  rarity: "rare",
  icon: "flower-pot",
  synergyTags: ["natural", "total"],
  knobs: { total: count(20, { min: 17, max: 21 }) },
  text: "Any hand of {total} or more that has not bust is a natural.",
  natural: (natural, { hand, knobs }) => natural || hand.total >= knobs.total,
});
