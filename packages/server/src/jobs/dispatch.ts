import { setTimeout as sleep } from "node:timers/promises";
import { clientConfig } from "../database/postgres-config.ts";
import type { Logger } from "../log.ts";

/** How soon a job that another process has queued is found. */
const POLL_MS = 1_000;

/** Gets a job's id to a process that is free to run it. Each kind has a queue. Sending one twice does no harm. */
export interface Dispatcher {
  send(kind: string, id: string): Promise<void>;
  /** Waits for the jobs in hand. */
  stop(): Promise<void>;
}

export function dispatchLocally(run: (id: string) => Promise<void>): Dispatcher {
  const last = new Map<string, Promise<void>>();
  return {
    async send(kind, id) {
      const before = last.get(kind) ?? Promise.resolve();
      last.set(
        kind,
        before.then(() => run(id)),
      );
    },
    async stop() {
      await Promise.all(last.values());
    },
  };
}

/** The lock is the connection's, so it goes when that does, however the work ends. */
async function oneProcessAtATime(url: string, work: () => Promise<void>): Promise<void> {
  const { default: pg } = await import("pg");
  const client = new pg.Client(clientConfig(url));
  // A lost connection fails the query in hand, or the work.
  client.on("error", () => {});
  try {
    await client.connect();
    await client.query("SELECT pg_advisory_lock(hashtext('boxman job queue'))");
    await work();
  } finally {
    await client.end();
  }
}

export async function dispatchThroughPostgres(
  url: string,
  kinds: readonly string[],
  run: (id: string) => Promise<void>,
  log: Logger,
): Promise<Dispatcher> {
  const { default: PgBoss } = await import("pg-boss");
  const boss = new PgBoss({ ...(clientConfig(url) as object), max: 2, schedule: false });
  const unreachable = (err: unknown): void => log.warn({ err }, "The job queue cannot reach the database");
  boss.on("error", unreachable);
  // pg-boss makes a queue's tables without a lock, and two processes that do so together deadlock.
  await oneProcessAtATime(url, async () => {
    await boss.start();
    // A `short` queue holds one waiting message for each key.
    for (const name of kinds) await boss.createQueue(name, { name, policy: "short" });
  });
  let stopping = false;
  const wakers = new Map<string, () => void>();
  // `boss.work` does not catch a failure to complete a message, which would end the process in an outage.
  const work = async (kind: string): Promise<void> => {
    while (!stopping) {
      const woken = new AbortController();
      wakers.set(kind, () => woken.abort());
      const [message] = await boss.fetch<{ id: string }>(kind);
      if (message) {
        await boss.complete(kind, message.id).catch(unreachable);
        await run(message.data.id);
      } else {
        await sleep(POLL_MS, undefined, { signal: woken.signal }).catch(() => {});
      }
    }
  };
  const working = kinds.map(work);
  return {
    async send(kind, id) {
      await boss.send(kind, { id }, { singletonKey: id, retryLimit: 0, expireInHours: 12 });
      wakers.get(kind)?.();
    },
    async stop() {
      stopping = true;
      for (const wake of wakers.values()) wake();
      await Promise.all(working);
      await boss.stop({ graceful: false });
    },
  };
}
