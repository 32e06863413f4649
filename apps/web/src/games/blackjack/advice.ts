import type { BlackjackView } from "@boxman/blackjack";

/** General tips stop after this many rounds. Tips about insurance, busting and the goal go on. */
const TAUGHT_ROUNDS = 3;

/** Returns the tip to show a newcomer now, if there is one. */
export function advise({ phase, round, run, hands }: BlackjackView, shopping: boolean): string | undefined {
  if (phase === "insurance")
    return "The dealer may have blackjack. Insurance is a side bet that it is so, and with a usual shoe it is seldom worth its price.";
  if (phase === "busted") return "You have bust, but something of yours could still save this hand.";
  if (run?.goal.met && phase === "betting")
    return "You have met the goal. Play on for a higher score, and you may lose it again.";
  if (round > TAUGHT_ROUNDS) return undefined;
  if (phase === "playing") {
    const limit = hands.find(({ active }) => active)?.reading.limit;
    return `Beat the dealer without going over ${limit}. Hit for a card, or stand. Double stakes more on just one card.`;
  }
  if (!run) return "Add cheques to your bet, then deal.";
  if (shopping) return "Permanents work on every hand, from left to right. Items are used once: press one in your row.";
  return `${run.goal.text}, and the run is yours. The shop sells an edge, and has new stock after every hand.`;
}
