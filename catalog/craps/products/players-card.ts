import { defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "players-card",
  name: "Player's Card",
  kind: "permanent",
  rarity: "uncommon",
  icon: "id-card",
  knobs: { discount: percent(40, { max: 100 }) },
  text: "Everything in the shop costs {discount} less.",
  shopPrice: (price, { knobs }) => percentOf(price, 100 - knobs.discount),
});
