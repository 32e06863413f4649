import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "souvenir",
  name: "Souvenir",
  side: "bettor",
  rarity: "common",
  icon: "shopping-bag",
  synergyTags: ["collector"],
  knobs: { first: percent(10), step: percent(4) },
  text: "Every win pays {first} more, and {step} more for each thing that you have bought since you got this ({memory}).",
  memory: 0,
  remember: (bought, event) => (event.type === "buy" ? bought + 1 : bought),
  onPostResolve: (events, { knobs, memory }) =>
    onWins(events, ANY_BET, (win) => boost(win, knobs.first + knobs.step * memory)),
});
