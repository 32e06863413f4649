import { defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "natural-talent",
  name: "Natural Talent",
  side: "bettor",
  rarity: "common",
  icon: "sparkles",
  synergyTags: ["line"],
  knobs: { factor: times(2) },
  text: "Pass bets that win on the come-out pay {factor}.",
  onPostResolve: (events, { knobs, point }) =>
    point === null ? onWins(events, ["pass"], (win) => multiply(win, knobs.factor)) : events,
});
