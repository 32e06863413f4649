import { COME_OUT, type When } from "../bets/bet-rule.ts";
import type { Ending } from "../bets/line-decision.ts";

/** Where a round stands between rolls, in the form that a table saves. Only `Round` reads it. */
export interface Puck {
  /** Is `COME_OUT` while there is no point, and once the round has ended. */
  readonly number: number;
  readonly ending: Ending | null;
  /** Is true if no roll has been thrown since the last seven-out. */
  readonly newShooter: boolean;
  /** Is true if the last roll was a 7, or there has been none. */
  readonly afterSeven: boolean;
}

export const FIRST_PUCK: Puck = { number: COME_OUT, ending: null, newShooter: true, afterSeven: true };

export function isTime(when: When, puck: Puck): boolean {
  switch (when) {
    case "always":
      return true;
    case "come-out":
      return puck.number === COME_OUT;
    case "point":
      return puck.number !== COME_OUT;
    case "new-shooter":
      return puck.newShooter;
    case "after-seven":
      return puck.afterSeven;
    case "never":
      return false;
  }
}
