import { boost, defineChip, LINE_BETS, onWins, percent, rollsSincePoint } from "@boxman/sdk";

export default defineChip({
  id: "scenic-route",
  name: "Scenic Route",
  side: "bettor",
  rarity: "uncommon",
  icon: "mountain-road",
  synergyTags: ["line"],
  knobs: { step: percent(35) },
  text: "Pass and its odds pay {step} more for each roll that has missed this point (now {memory}).",
  memory: 0,
  remember: rollsSincePoint,
  onPostResolve: (events, { knobs, memory }) => onWins(events, LINE_BETS, (win) => boost(win, knobs.step * memory)),
});
