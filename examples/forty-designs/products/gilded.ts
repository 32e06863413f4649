import { boost, chance, defineProduct, percent } from "@boxman/sdk";

export default defineProduct({
  id: "gilded",
  name: "Gilded",
  icon: "gold-bar",
  art: "art/gilded.svg",
  kind: "modifier",
  side: "bettor",
  knobs: { odds: chance(4), share: percent(150), bonus: percent(50) },
  inShop: { chance: "odds", price: "share" },
  text: "Wins pay {bonus} more.",
  onPostResolve: (events, { knobs }) => events.map((event) => boost(event, knobs.bonus)),
});
