import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "./database/store.ts";
import type { Logger } from "./log.ts";

/**
 * Looks at up to `take` rows and removes those that nobody needs. Returns how many it looked at, and 0 ends its round.
 * Several processes may prune at once.
 */
export type Prune = (db: Database, take: number) => Promise<number>;

const BATCH = 100;
const BETWEEN_BATCHES_MS = 50;
const BETWEEN_ROUNDS_MS = 60 * 60_000;

/** Prunes now and every hour, in batches that hold up no table. Gives the way to stop. */
export function startPruning(db: Database, prunes: readonly Prune[], log: Logger): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const pause = (milliseconds: number): Promise<boolean> => sleep(milliseconds, true, { signal }).catch(() => false);
  const round = async (): Promise<void> => {
    for (const prune of prunes) {
      while ((await pause(BETWEEN_BATCHES_MS)) && (await prune(db, BATCH)) > 0);
    }
  };
  const pruning = (async () => {
    do await round().catch((err) => log.warn({ err }, "Could not prune old rows"));
    while (await pause(BETWEEN_ROUNDS_MS));
  })();
  return () => {
    stopping.abort();
    return pruning;
  };
}
