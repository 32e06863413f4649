import { defineProduct, percent, percentOf, stockProduct } from "@boxman/sdk";

export default defineProduct({
  id: "stock-boy",
  name: "Stock Boy",
  icon: "hand-truck",
  kind: "permanent",
  rarity: "uncommon",
  knobs: { discount: percent(20, { max: 90 }) },
  text: "The shop charges {discount} less, and replaces each product that you buy with another of its kind.",
  shopPrice: (price, { knobs }) => percentOf(price, 100 - knobs.discount),
  onBuy: ({ kind }) => [stockProduct({ kind })],
});
