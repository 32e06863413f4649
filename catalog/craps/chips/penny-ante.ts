import { ANY_BET, defineChip, money, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "penny-ante",
  name: "Penny Ante",
  side: "bettor",
  rarity: "rare",
  icon: "crown-coin",
  synergyTags: ["props", "longshot", "hardways"],
  knobs: { most: money(20), factor: times(2) },
  text: "Bets of {most} or less pay {factor}.",
  onPostResolve: (events, { knobs }) =>
    onWins(events, ANY_BET, (win) => (win.stake <= knobs.most ? multiply(win, knobs.factor) : win)),
});
