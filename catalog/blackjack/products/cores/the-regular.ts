import { count, defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "the-regular",
  name: "The Regular",
  game: "blackjack",
  kind: "core",
  icon: "martini",
  synergyTags: ["shop"],
  knobs: { discount: percent(30, { max: 100 }), slots: count(1, { max: 8 }), rerolls: count(1, { max: 8 }) },
  text: "Prices are {discount} lower, the shelf holds {slots} more, and {rerolls} {rerolls|reroll|rerolls} a round {rerolls|is|are} free.",
  shopPrice: (price, { knobs }) => price - percentOf(price, knobs.discount),
  shopSlots: (slots, { knobs }) => slots + knobs.slots,
  freeRerolls: (rerolls, { knobs }) => rerolls + knobs.rerolls,
});
