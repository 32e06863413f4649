import { betNumber, defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "pile-on",
  name: "Pile-On",
  side: "bettor",
  rarity: "common",
  icon: "stone-tower",
  enabled: false,
  synergyTags: ["dont"],
  needsBets: ["lay"],
  knobs: { factor: times(1.6) },
  text: "A lay against the point pays {factor}.",
  onPostResolve: (events, { knobs, point }) =>
    onWins(events, ["lay"], (win) => (betNumber(win.betId) === point ? multiply(win, knobs.factor) : win)),
});
