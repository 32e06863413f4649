import { defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "welcome-mat",
  name: "Welcome Mat",
  side: "bettor",
  rarity: "common",
  icon: "wooden-door",
  synergyTags: ["come"],
  knobs: { factor: times(2) },
  text: "Come bets that win in the box, on a 7 or 11, pay {factor}.",
  onPostResolve: (events, { knobs }) =>
    onWins(events, ["come"], (win) => (win.betId === "come" ? multiply(win, knobs.factor) : win)),
});
