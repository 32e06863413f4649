import { count, defineProduct, multiply, onWins, times } from "@boxman/sdk";

export default defineProduct({
  id: "the-showman",
  name: "The Showman",
  kind: "core",
  side: "bettor",
  icon: "top-hat",
  synergyTags: ["props"],
  knobs: { factor: times(1.6), offers: count(1, { max: 4 }) },
  text: "Propositions pay {factor}. The shop offers {offers} more {offers|chip|chips}.",
  needsBets: ["proposition"],
  onPostResolve: (events, { knobs }) => onWins(events, ["proposition"], (win) => multiply(win, knobs.factor)),
  shopSlots: (slots, { knobs }) => slots + knobs.offers,
});
