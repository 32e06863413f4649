import { count, DONT_BETS, defineProduct, multiply, onWins, times } from "@boxman/sdk";

export default defineProduct({
  id: "the-contrarian",
  name: "The Contrarian",
  kind: "core",
  side: "bettor",
  icon: "raven",
  synergyTags: ["dont"],
  knobs: { factor: times(1.4), extra: count(1, { max: 10 }) },
  text: "Don't-side bets pay {factor}. Each blind allows {extra} more {extra|seven-out|seven-outs}.",
  onPostResolve: (events, { knobs }) => onWins(events, DONT_BETS, (win) => multiply(win, knobs.factor)),
  sevenOuts: (allowed, { knobs }) => allowed + knobs.extra,
});
