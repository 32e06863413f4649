import { ANY_BET, type BetId, defineRule, justWon, onWins, payInstead, percent, percentOf, winsOn } from "@boxman/sdk";

/** A memory holds only so many values. */
const MOST_REMEMBERED = 60;

export default defineRule({
  id: "the-critic",
  name: "The Critic",
  side: "bettor",
  icon: "thumb-down",
  enabled: false,
  cost: 2,
  from: 3,
  knobs: { pay: percent(60, { max: 100 }) },
  text: "A bet pays only {pay} if it also won on your last winning roll.",
  memory: [] as BetId[],
  status: ({ memory }) =>
    memory.length > 0 ? `Now: ${memory.slice(0, 4).join(", ")}${memory.length > 4 ? " and others" : ""}.` : "",
  remember: (last, event) =>
    event.type === "settled" && justWon(event, ANY_BET) > 0
      ? winsOn(event.events, ANY_BET)
          .slice(0, MOST_REMEMBERED)
          .map(({ betId }) => betId)
      : last,
  onPostResolve: (events, { knobs, memory }) =>
    onWins(events, ANY_BET, (win) =>
      memory.includes(win.betId) ? payInstead(win, percentOf(win.payout, knobs.pay)) : win,
    ),
});
