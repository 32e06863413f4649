import { asOneAction } from "@boxman/packs";
import type { RoomKind } from "./protocol.ts";

/** Of this thread's time. */
const SHARE = 0.25;
/** How far trials may run ahead of their share, so that an ordinary one never waits. */
const SLACK_MS = 4_000;

let paidUpAt = 0;

/**
 * Does a table's synchronous work. A trial runs a pack that nobody has reviewed, whose calls may each stop just short of
 * the sandbox's limit, so each action has a limit too, and trials wait for their share of the time and leave the rest
 * to the live tables.
 */
export function withinShare<T>(kind: RoomKind, work: () => T): T | Promise<T> {
  return kind === "trial" ? whenDue(work) : work();
}

async function whenDue<T>(work: () => T): Promise<T> {
  const early = (): number => paidUpAt - SLACK_MS - performance.now();
  while (early() > 0) await new Promise((resolve) => setTimeout(resolve, early()));
  const began = performance.now();
  try {
    return asOneAction(work);
  } finally {
    paidUpAt = Math.max(paidUpAt, began) + (performance.now() - began) / SHARE;
  }
}
