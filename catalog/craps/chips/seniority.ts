import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "seniority",
  name: "Seniority",
  side: "bettor",
  rarity: "uncommon",
  icon: "beard",
  synergyTags: ["timing"],
  knobs: { step: percent(8) },
  text: "Every win pays {step} more for each ante, this one included.",
  reads: ["ante"],
  onPostResolve: (events, { knobs, ante }) => onWins(events, ANY_BET, (win) => boost(win, knobs.step * ante)),
});
