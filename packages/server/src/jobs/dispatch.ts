import { connectionTo } from "../database/postgres-config.ts";
import type { Logger } from "../log.ts";

/** Gets a job's id to a process that is free to run it. Sending one twice does no harm. */
export interface Dispatcher {
  send(id: string): Promise<void>;
  /** Waits for the job in hand. */
  stop(): Promise<void>;
}

const QUEUE = "boxman-jobs";

export function dispatchLocally(run: (id: string) => Promise<void>): Dispatcher {
  let last = Promise.resolve();
  return {
    async send(id) {
      last = last.then(() => run(id));
    },
    stop: () => last,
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
    await boss.createQueue(QUEUE, { name: QUEUE, policy: "short" });
  });
  const worker = await boss.work<{ id: string }>(QUEUE, { pollingIntervalSeconds: 1 }, async (messages) => {
    for (const { data } of messages) await run(data.id);
    boss.notifyWorker(worker);
  });
  return {
    async send(id) {
      await boss.send(QUEUE, { id }, { singletonKey: id, retryLimit: 0, expireInHours: 12 });
      boss.notifyWorker(worker);
    },
    stop: () => boss.stop({ wait: true, timeout: 5_000 }),
  };
}
