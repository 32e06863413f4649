import { COME_OUT, type When } from "../bets/bet-rule.ts";
import type { Ending } from "../bets/line-decision.ts";

/** The puck records the point and the phase of a round between rolls. A table saves it, and only `Round` reads it. */
export interface Puck {
  /** This is the point. It is `COME_OUT` while there is no point, and after the round has ended. */
  readonly number: number;
  readonly ending: Ending | null;
  /** This is true if no roll has been thrown since the last seven-out. */
  readonly newShooter: boolean;
  /** This is true if the last roll was a 7, or if nobody has rolled yet. */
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
