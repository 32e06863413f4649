import { connectionTo } from "../database/postgres-config.ts";
import type { Logger } from "../log.ts";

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
  const client = new pg.Client(connectionTo(url));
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
  const boss = new PgBoss({ ...connectionTo(url), max: 2, schedule: false });
  boss.on("error", (err) => log.warn({ err }, "The job queue cannot reach the database"));
  // pg-boss makes a queue's tables without a lock, and two processes that do so together deadlock.
  await oneProcessAtATime(url, async () => {
    await boss.start();
    // A `short` queue holds one waiting message for each key.
    for (const name of kinds) await boss.createQueue(name, { name, policy: "short" });
  });
  const workers = new Map<string, string>();
  for (const kind of kinds) {
    const worker = await boss.work<{ id: string }>(kind, { pollingIntervalSeconds: 1 }, async (messages) => {
      for (const { data } of messages) await run(data.id);
      boss.notifyWorker(worker);
    });
    workers.set(kind, worker);
  }
  return {
    async send(kind, id) {
      await boss.send(kind, { id }, { singletonKey: id, retryLimit: 0, expireInHours: 12 });
      boss.notifyWorker(workers.get(kind) as string);
    },
    stop: () => boss.stop({ wait: true, timeout: 5_000 }),
  };
}
