import type { CrapsSeatView } from "@boxman/craps";

/** The page adds these fields to every bet that it makes, so that the seat remembers it. */
export const KEEP = { keep: true };

/** Says whether the kept bets would take more than half of the bankroll. Only a press of their own then makes them. */
export function isHeldBack({ dueCost, bankroll }: CrapsSeatView): boolean {
  return 2 * dueCost > bankroll;
}
