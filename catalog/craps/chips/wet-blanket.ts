import { boost, DONT_BETS, defineChip, isSevenOut, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "wet-blanket",
  name: "Wet Blanket",
  side: "bettor",
  rarity: "common",
  icon: "blanket",
  synergyTags: ["dont"],
  knobs: { bonus: percent(50) },
  text: "Don't-side bets that win on a seven-out pay {bonus} more.",
  onPostResolve: (events, { knobs, roll, point }) =>
    isSevenOut(roll, point) ? onWins(events, DONT_BETS, (win) => boost(win, knobs.bonus)) : events,
});
