import { defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "low-fruit",
  name: "Low Fruit",
  side: "bettor",
  rarity: "common",
  icon: "shiny-apple",
  synergyTags: ["field"],
  knobs: { factor: times(2) },
  text: "Field bets that win on a 2, 3 or 4 pay {factor}.",
  onPostResolve: (events, { knobs, roll }) =>
    roll.total <= 4 ? onWins(events, ["field"], (win) => multiply(win, knobs.factor)) : events,
});
