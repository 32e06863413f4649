import { count, DONT_BETS, defineChip, isSevenOut, multiply, onWins, rollsSincePoint, times } from "@boxman/sdk";

export default defineChip({
  id: "short-fuse",
  name: "Short Fuse",
  side: "bettor",
  rarity: "rare",
  icon: "dynamite",
  synergyTags: ["dont"],
  knobs: { factor: times(3), rolls: count(4, { min: 1 }) },
  text: "Don't-side bets pay {factor} on a seven-out within {rolls} {rolls|roll|rolls} of the point being set.",
  memory: 0,
  remember: rollsSincePoint,
  onPostResolve: (events, { knobs, memory, roll, point }) =>
    isSevenOut(roll, point) && memory < knobs.rolls
      ? onWins(events, DONT_BETS, (win) => multiply(win, knobs.factor))
      : events,
});
