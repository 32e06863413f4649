import { type Allowance, SANDBOX_LIMITS } from "./limits.ts";
import { busySince, type Moment, now } from "./watchdog.ts";

interface Timing {
  logged: boolean;
  /** Under `asOneAction`, this is when the action began. */
  action: Moment | undefined;
}

/**
 * Says how the sandbox's calls are being timed. The functions below change it for the length of some synchronous work.
 */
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
 * Runs work that replays a log. Timeouts and quarantines differ between processes and over time, so during a replay a
 * quarantined pack still runs and a call gets more time. Its fuel is the same.
 */
export function asLogged<T>(work: () => T): T {
  return during("logged", true, work);
}

/** Runs one action with a time limit that all its calls share, because a full table makes hundreds of them. */
export function asOneAction<T>(work: () => T): T {
  return during("action", now(), work);
}

export function isActionOverdue(): boolean {
  return !!timing.action && !timing.logged && busySince(timing.action) > SANDBOX_LIMITS.actionMilliseconds;
}

export function callAllowance(): Allowance {
  return timing.logged ? SANDBOX_LIMITS.logged : SANDBOX_LIMITS.call;
}
