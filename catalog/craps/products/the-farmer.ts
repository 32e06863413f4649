import { defineProduct, multiply, onWins, percent, percentOf, times } from "@boxman/sdk";

export default defineProduct({
  id: "the-farmer",
  name: "The Farmer",
  kind: "core",
  side: "bettor",
  icon: "farmer",
  synergyTags: ["field"],
  knobs: { factor: times(1.5), discount: percent(25, { max: 100 }) },
  text: "Field bets pay {factor}. Everything in the shop costs {discount} less.",
  onPostResolve: (events, { knobs }) => onWins(events, ["field"], (win) => multiply(win, knobs.factor)),
  shopPrice: (price, { knobs }) => percentOf(price, 100 - knobs.discount),
});
