import { defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "coupon",
  name: "Coupon",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 25,
  icon: "price-tag",
  synergyTags: ["coupon", "shop"],
  knobs: { discount: percent(50, { max: 100 }) },
  text: "Prices in the shop are {discount} lower until this round ends.",
  usePhases: ["betting"],
  shopPrice: (price, { knobs }) => price - percentOf(price, knobs.discount),
});
