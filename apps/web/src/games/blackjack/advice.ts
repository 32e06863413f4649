import type { BlackjackView } from "@boxman/blackjack";
import { countOf } from "@boxman/engine";
import { money } from "#table/pieces/money.ts";

/** General tips stop after this many rounds. Tips about insurance, busting, the goal, a last round and too small a bet go on. */
const TAUGHT_ROUNDS = 3;

/** Returns the tip to show a newcomer now, if there is one. */
export function advise(
  { phase, round, run, hands, limits }: BlackjackView,
  shopping: boolean,
  bet = 0,
): string | undefined {
  if (phase === "insurance")
    return "The dealer may have blackjack. Insurance is a side bet that it is so, and with a usual shoe it is seldom worth its price.";
  if (phase === "busted") return "You have bust, but something of yours could still save this hand.";
  const checkpoint = phase === "betting" ? run?.checkpoint : undefined;
  const short = run ? run.goal.target - run.netAssets : 0;
  if (checkpoint?.roundsLeft === 1 && short > 0)
    return `This is the stage's last round. The run ends unless it gains ${money(short)}.`;
  if (checkpoint && !shopping && bet > 0 && bet * checkpoint.roundsLeft < short && bet < limits.maximum)
    return `You need ${money(short)} more in ${countOf(checkpoint.roundsLeft, "round")}. A bet of ${money(bet)} is probably too small for that.`;
  if (run?.goal.met && phase === "betting" && !checkpoint)
    return "You have met the goal. Play on for a higher score, and you may lose it again.";
  if (round > TAUGHT_ROUNDS) return undefined;
  if (phase === "playing") {
    const limit = hands.find(({ active }) => active)?.reading.limit;
    return `Beat the dealer without going over ${limit}. Hit for a card, or stand. Double stakes more on just one card.`;
  }
  if (!run) return "Add cheques to your bet, then deal.";
  if (checkpoint && shopping && round === 1)
    return "Plain blackjack loses slowly, so buy a permanent or two. They work on every hand, but you must win their price back.";
  if (checkpoint)
    return `Reach ${money(checkpoint.target)} within ${countOf(checkpoint.roundsLeft, "round")}. Small bets run out of rounds and large ones go bust, so try a fifth of your bankroll.`;
  if (shopping) return "Permanents work on every hand, from left to right. Items are used once: press one in your row.";
  return `${run.goal.text}, and the run is yours. The shop sells an edge, and has new stock after every hand.`;
}
