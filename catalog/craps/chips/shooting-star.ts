import { count, defineChip, justWon, LONG_SHOTS, multiply, onWins, times, wear } from "@boxman/sdk";

export default defineChip({
  id: "shooting-star",
  name: "Shooting Star",
  side: "bettor",
  rarity: "uncommon",
  icon: "falling-star",
  synergyTags: ["longshot"],
  knobs: { factor: times(2.5), uses: count(15, { min: 1 }) },
  text: "Long shots (hops, 2, 12 and bonus bets) pay {factor}. It burns out after {uses} of them {uses|has|have} won ({memory} so far).",
  needsBets: LONG_SHOTS,
  memory: 0,
  remember: (used, event, { knobs }) => wear(used + justWon(event, LONG_SHOTS), knobs.uses),
  onPostResolve: (events, { knobs }) => onWins(events, LONG_SHOTS, (win) => multiply(win, knobs.factor)),
});
