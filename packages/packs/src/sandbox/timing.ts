import { type Allowance, SANDBOX_LIMITS } from "./limits.ts";
import { busySince, type Moment, now } from "./watchdog.ts";

interface Timing {
  logged: boolean;
  /** When the action that is being held to its limit began. */
  action: Moment | undefined;
}

/** How the sandbox's calls are timed, for as long as some synchronous work lasts. */
export const timing: Timing = { logged: false, action: undefined };

function during<Way extends keyof Timing, T>(way: Way, value: Timing[Way], work: () => T): T {
  const before = timing[way];
  timing[way] = value;
  try {
    return work();
  } finally {
    timing[way] = before;
  }
}

/**
 * Plays what a log says has been played before. The clock and the quarantine differ from one process and moment to the
 * next, so here a quarantined pack still runs, and a call has more time. Its fuel is the same.
 */
export function asLogged<T>(work: () => T): T {
  return during("logged", true, work);
}

/** Holds all the calls of one action to a limit between them, since a full table makes hundreds. */
export function asOneAction<T>(work: () => T): T {
  return during("action", now(), work);
}

export function isActionOverdue(): boolean {
  return !!timing.action && !timing.logged && busySince(timing.action) > SANDBOX_LIMITS.actionMilliseconds;
}

export function callAllowance(): Allowance {
  return timing.logged ? SANDBOX_LIMITS.logged : SANDBOX_LIMITS.call;
}
