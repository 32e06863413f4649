import { defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "bumper-crop",
  name: "Bumper Crop",
  side: "bettor",
  rarity: "uncommon",
  icon: "cornucopia",
  synergyTags: ["field"],
  knobs: { factor: times(4) },
  text: "Field bets that win on a 2 or a 12 pay {factor}.",
  onPostResolve: (events, { knobs, roll }) =>
    roll.total === 2 || roll.total === 12 ? onWins(events, ["field"], (win) => multiply(win, knobs.factor)) : events,
});
