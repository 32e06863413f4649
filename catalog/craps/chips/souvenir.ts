import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "souvenir",
  name: "Souvenir",
  side: "bettor",
  rarity: "common",
  icon: "shopping-bag",
  synergyTags: ["collector"],
  knobs: { step: percent(5) },
  text: "Every win pays {memory}% more. This grows by {step} with each thing that you buy.",
  memory: 0,
  remember: (bonus, event, { knobs }) => (event.type === "buy" ? bonus + knobs.step : bonus),
  onPostResolve: (events, { memory }) => onWins(events, ANY_BET, (win) => boost(win, memory)),
});
