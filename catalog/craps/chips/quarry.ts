import { boost, countBets, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "quarry",
  name: "Quarry",
  side: "bettor",
  rarity: "uncommon",
  icon: "stone-pile",
  synergyTags: ["hardways"],
  knobs: { step: percent(22) },
  text: "A hardway pays {step} more for each other hardway that you have up.",
  needsBets: ["hard"],
  reads: ["layout"],
  onPostResolve: (events, { knobs, layout }) =>
    onWins(events, ["hard"], (win) => boost(win, knobs.step * countBets(layout, ["hard"]))),
});
