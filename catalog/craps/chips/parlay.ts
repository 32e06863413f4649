import { defineChip, justLost, justWon, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "parlay",
  name: "Parlay",
  side: "bettor",
  rarity: "rare",
  icon: "saddle",
  synergyTags: ["props"],
  knobs: { factor: times(3.5) },
  text: "Propositions pay {factor} if one also won the last time that you bet any (now {memory}).",
  needsBets: ["proposition"],
  memory: false as boolean,
  remember: (won, event) => justWon(event, ["proposition"]) > 0 || (won && justLost(event, ["proposition"]) === 0),
  onPostResolve: (events, { knobs, memory }) =>
    memory ? onWins(events, ["proposition"], (win) => multiply(win, knobs.factor)) : events,
});
