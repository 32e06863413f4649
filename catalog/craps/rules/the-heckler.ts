import { ANY_BET, type BetId, defineRule, onWins, payInstead, percent, percentOf } from "@boxman/sdk";

/** Returns the bets that have won most often. There are several if they tie. */
function favourites(wins: Readonly<Partial<Record<BetId, number>>>): BetId[] {
  const most = Math.max(1, ...Object.values(wins));
  return (Object.keys(wins) as BetId[]).filter((bet) => wins[bet] === most);
}

export default defineRule({
  id: "the-heckler",
  name: "The Heckler",
  side: "bettor",
  icon: "shouting",
  enabled: false,
  cost: 2,
  from: 3,
  knobs: { pay: percent(60, { max: 100 }) },
  text: "The bet that you have won most often in this run pays only {pay}.",
  reads: ["wins"],
  status({ wins }) {
    const bets = favourites(wins).slice(0, 4);
    return bets.length > 0 ? `Now: ${bets.join(", ")}.` : "";
  },
  onPostResolve: (events, { knobs, wins }) =>
    onWins(events, ANY_BET, (win) =>
      favourites(wins).includes(win.betId) ? payInstead(win, percentOf(win.payout, knobs.pay)) : win,
    ),
});
