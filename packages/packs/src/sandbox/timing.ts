import { type Allowance, SANDBOX_LIMITS } from "./limits.ts";

/** How the sandbox's calls are timed, for as long as some synchronous work lasts. */
export const timing = { logged: false, supervised: false };

function during<T>(way: keyof typeof timing, work: () => T): T {
  const before = timing[way];
  timing[way] = true;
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
  return during("logged", work);
}

/**
 * For a thread that another will end if it takes too long. A call then starts no watchdog, which costs as much as the
 * call does. One that turns out to have been slow is made again with a watchdog, so the verdict is the same.
 */
export function asSupervised<T>(work: () => T): T {
  return during("supervised", work);
}

export function callAllowance(): Allowance {
  return timing.logged ? SANDBOX_LIMITS.logged : SANDBOX_LIMITS.call;
}
