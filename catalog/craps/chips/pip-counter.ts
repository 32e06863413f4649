import { boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "pip-counter",
  name: "Pip Counter",
  side: "bettor",
  rarity: "common",
  icon: "abacus",
  synergyTags: ["hardways"],
  knobs: { step: percent(6) },
  text: "A hardway pays {step} more for each pip on the dice.",
  needsBets: ["hard"],
  onPostResolve: (events, { knobs, roll }) => onWins(events, ["hard"], (win) => boost(win, knobs.step * roll.total)),
});
