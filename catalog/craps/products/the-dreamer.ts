import { defineProduct, LONG_SHOTS, multiply, onWins, times } from "@boxman/sdk";

export default defineProduct({
  id: "the-dreamer",
  name: "The Dreamer",
  kind: "core",
  side: "bettor",
  icon: "night-sleep",
  synergyTags: ["longshot"],
  knobs: { factor: times(1.7), luck: times(1.5) },
  text: "Hops, the 2, the 12 and bonus bets pay {factor}. Your bettor chips' chances are {luck}.",
  needsBets: LONG_SHOTS,
  luck: "luck",
  onPostResolve: (events, { knobs }) => onWins(events, LONG_SHOTS, (win) => multiply(win, knobs.factor)),
});
