import { defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "silent-partner",
  name: "Silent Partner",
  side: "bettor",
  rarity: "common",
  icon: "shaking-hands",
  synergyTags: ["line"],
  knobs: { factor: times(2.5) },
  text: "Winning pass odds pay {factor}.",
  needsBets: ["pass-odds"],
  onPostResolve: (events, { knobs }) => onWins(events, ["pass-odds"], (win) => multiply(win, knobs.factor)),
});
