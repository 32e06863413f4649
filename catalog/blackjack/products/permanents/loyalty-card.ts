import { defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "loyalty-card",
  name: "Loyalty Card",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "id-card",
  synergyTags: ["shop"],
  knobs: { discount: percent(30, { max: 100 }) },
  text: "Prices in the shop are {discount} lower.",
  shopPrice: (price, { knobs }) => price - percentOf(price, knobs.discount),
});
