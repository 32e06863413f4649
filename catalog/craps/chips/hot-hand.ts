import { boost, defineChip, LINE_BETS, madePoint, onWins, percent, sevenedOut } from "@boxman/sdk";

export default defineChip({
  id: "hot-hand",
  name: "Hot Hand",
  side: "bettor",
  rarity: "uncommon",
  icon: "fire-punch",
  synergyTags: ["line"],
  knobs: { step: percent(80) },
  text: "Pass and its odds pay {step} more for each point made since the last seven-out (now {memory}).",
  memory: 0,
  remember: (points, event) => (sevenedOut(event) ? 0 : points + Number(madePoint(event))),
  onPostResolve: (events, { knobs, memory }) => onWins(events, LINE_BETS, (win) => boost(win, knobs.step * memory)),
});
