import { COME_BETS, defineProduct, multiply, onWins, percent, percentOf, times } from "@boxman/sdk";

export default defineProduct({
  id: "the-commuter",
  name: "The Commuter",
  kind: "core",
  side: "bettor",
  icon: "subway-train",
  synergyTags: ["come"],
  knobs: { factor: times(1.6), discount: percent(50, { max: 100 }) },
  text: "Come bets and their odds pay {factor}. Rerolls cost {discount} less.",
  onPostResolve: (events, { knobs }) => onWins(events, COME_BETS, (win) => multiply(win, knobs.factor)),
  shopPrice: (price, { knobs, buying }) => (buying === "reroll" ? percentOf(price, 100 - knobs.discount) : price),
});
