import { chance, defineProduct, money, pay, percent } from "@boxman/sdk";

export default defineProduct({
  id: "on-lease",
  name: "On Lease",
  icon: "price-tag",
  kind: "modifier",
  knobs: { odds: chance(8), share: percent(10), rent: money(60) },
  inShop: { chance: "odds", price: "share" },
  text: "It costs {share} of its price, and then {rent} for each blind that you clear.",
  onBlindClear: (_event, { knobs }) => [pay(knobs.rent)],
});
