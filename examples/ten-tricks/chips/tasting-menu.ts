import { boost, defineChip, percent } from "@boxman/sdk";

export default defineChip({
  id: "tasting-menu",
  name: "Tasting Menu",
  side: "bettor",
  rarity: "uncommon",
  icon: "meal",
  knobs: { step: percent(10) },
  text: "Wins pay {step} more for each different bet that you have won.",
  reads: ["wins"],
  onPostResolve: (events, { knobs, wins }) =>
    events.map((event) => boost(event, knobs.step * Object.keys(wins).length)),
});
