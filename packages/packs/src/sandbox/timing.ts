import { Interruption } from "@boxman/engine";
import { SANDBOX_LIMITS } from "./limits.ts";
import { Slice } from "./slice.ts";

interface Timing {
  logged: boolean;
  /** Under `asOneAction`, this adds up the time that the action's calls have taken. */
  action: { milliseconds: number } | undefined;
  /** Under `inSlices`, this is the slice that is running. */
  slice: Slice | undefined;
}

/**
 * Says how the sandbox's calls are being timed. The functions below change it for the length of some synchronous work.
 */
export const timing: Timing = { logged: false, action: undefined, slice: undefined };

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

/**
 * Returns a function that runs one action with a time limit that all its calls share, because a full table makes
 * hundreds of them. If the action is interrupted and run again, the time that it has already taken still counts.
 */
export function asOneAction<T>(work: () => T): () => T {
  const action = { milliseconds: 0 };
  return () => during("action", action, work);
}

export function isActionOverdue(): boolean {
  return !timing.logged && (timing.action?.milliseconds ?? 0) > SANDBOX_LIMITS.actionMilliseconds;
}

/**
 * Runs some work in slices, one for each `next()`, so that a server can serve others between them. A slice ends when
 * the sandbox has run for a while. The work is then abandoned, and the next slice runs it again from its start with the
 * answers so far. So the work must have no effect that it would be wrong to repeat.
 */
export function* inSlices<T>(work: () => T): Generator<undefined, T> {
  const slice = new Slice();
  for (;;) {
    try {
      return during("slice", slice, work);
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
    }
    yield;
  }
}

export function callMilliseconds(): number {
  return timing.logged ? SANDBOX_LIMITS.loggedMilliseconds : SANDBOX_LIMITS.call.milliseconds;
}
