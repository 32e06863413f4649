import { setImmediate as pause } from "node:timers/promises";
import { asOneAction, inSlices } from "@boxman/packs";
import type { RoomKind } from "./protocol.ts";

/** All the trial tables together get this share of the thread's time. */
const TRIAL_SHARE = 0.25;
/** Trials may run this far ahead of their share, so that an ordinary one never waits. */
const SLACK_MS = 4_000;

/** The time at which trials will have earned all the time that they have taken. */
let paidUpAt = 0;

/**
 * Does a table's synchronous work, in slices if a pack's hooks make it long, so the work must be safe to repeat. A
 * trial runs a pack that nobody has reviewed, whose calls may each stop just short of the sandbox's limit. So each of
 * its actions has a limit too, and trials wait for their share of the time and leave the rest to the other tables.
 */
export function withinShare<T>(kind: RoomKind, work: () => T): T | Promise<T> {
  const slices = inSlices(kind === "trial" ? asOneAction(work) : work);
  const next = (): IteratorResult<undefined, T> => slices.next();
  if (kind === "trial") return finish(() => whenDue(next));
  const first = next();
  return first.done ? first.value : pause().then(() => finish(next));
}

async function finish<T>(next: () => IteratorResult<undefined, T> | Promise<IteratorResult<undefined, T>>): Promise<T> {
  for (;;) {
    const slice = await next();
    if (slice.done) return slice.value;
    await pause();
  }
}

async function whenDue<T>(work: () => T): Promise<T> {
  const early = (): number => paidUpAt - SLACK_MS - performance.now();
  while (early() > 0) await new Promise((resolve) => setTimeout(resolve, early()));
  const began = performance.now();
  try {
    return work();
  } finally {
    paidUpAt = Math.max(paidUpAt, began) + (performance.now() - began) / TRIAL_SHARE;
  }
}
