import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "pawn-ticket",
  name: "Pawn Ticket",
  side: "bettor",
  rarity: "uncommon",
  icon: "price-tag",
  synergyTags: ["collector"],
  knobs: { first: percent(15), step: percent(12) },
  text: "Every win pays {first} more, and {step} more for each thing that you have sold since you got this ({memory}).",
  memory: 0,
  remember: (sales, event) => (event.type === "sell" ? sales + 1 : sales),
  onPostResolve: (events, { knobs, memory }) =>
    onWins(events, ANY_BET, (win) => boost(win, knobs.first + knobs.step * memory)),
});
