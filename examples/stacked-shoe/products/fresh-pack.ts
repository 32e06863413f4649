import { count, defineProduct, offerProducts } from "@boxman/sdk";

export default defineProduct({
  id: "fresh-pack",
  name: "Fresh Pack",
  game: "blackjack",
  icon: "card-pick",
  art: "art/fresh-pack.svg",
  kind: "booster",
  knobs: { shown: count(3, { min: 1, max: 8 }) },
  text: "Open it to take one of {shown} consumables.",
  onUse: ({ knobs }) => [offerProducts({ kind: "consumable" }, knobs.shown)],
});
