import { hash } from "node:crypto";
import pg from "pg";
import PgBoss from "pg-boss";
import { ALLOW_PAUSES, poolConfig } from "../database/postgres-config.ts";
import type { Database } from "../database/store.ts";
import type { Logger } from "../log.ts";
import { type Queue, UNFINISHED } from "./queue.ts";

/**
 * A queue that all processes share, through pg-boss. A process fetches a job in a transaction that stays open while the
 * job runs. If the process stops or dies, PostgreSQL rolls that back and the next process fetches the job.
 */
export async function postgresQueue(url: string, db: Database, kinds: string[], log: Logger): Promise<Queue> {
  const warn = (err: unknown): void => log.warn({ err }, "The job queue cannot reach the database");
  const pool = new pg.Pool({ ...poolConfig(url), max: kinds.length + 1 }).on("error", warn);
  const boss = new PgBoss({ db: forBoss(pool), schedule: false }).on("error", warn);
  const add: Queue["add"] = (tx, kind, id) => {
    const executeSql: PgBoss.Db["executeSql"] = async (sql, values) => ({
      rows: await tx.$queryRawUnsafe(sql, ...values),
    });
    return boss.send(queueName(kind), { id }, { id: messageId(id), db: { executeSql } });
  };
  // pg-boss makes a queue's tables without a lock, and two processes that do so together deadlock.
  await commitIf(pool, async (client) => {
    await client.query("SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(hashtext('boxman job queue'))");
    await boss.start();
    for (const kind of kinds) await boss.createQueue(queueName(kind));
    // A backup holds the jobs but not pg-boss's tables, so after a restore their messages are missing.
    const where = { kind: { in: kinds }, state: { in: UNFINISHED } };
    for (const { kind, id } of await db.job.findMany({ where, orderBy: { createdAt: "asc" } })) {
      if (!(await boss.getJobById(queueName(kind), messageId(id)))) await add(db, kind, id);
    }
    return true;
  });
  return {
    add,
    runNext: (kind, run) =>
      commitIf(pool, async (client, connectionLost) => {
        const options = { db: forBoss(client) };
        const [message] = await boss.fetch<{ id: string }>(queueName(kind), options);
        if (!message || !(await run(message.data.id, connectionLost))) return false;
        await boss.deleteJob(queueName(kind), message.id, options);
        return true;
      }),
    close: () => boss.stop({ graceful: false }).then(() => pool.end()),
  };
}

/** Runs some work in a transaction, which is committed if the work returns true and rolled back otherwise. */
async function commitIf(
  pool: pg.Pool,
  work: (client: pg.PoolClient, connectionLost: AbortSignal) => Promise<boolean>,
): Promise<boolean> {
  const client = await pool.connect();
  const lost = new AbortController();
  const onError = (): void => lost.abort();
  let ended = false;
  try {
    await client.on("error", onError).query(`BEGIN; ${ALLOW_PAUSES}`);
    const done = await work(client, lost.signal);
    await client.query(done ? "COMMIT" : "ROLLBACK");
    ended = true;
    return done;
  } finally {
    // A connection that may still be in its transaction is closed rather than used again.
    client.off("error", onError).release(!ended);
  }
}

function forBoss(connection: pg.Pool | pg.PoolClient): PgBoss.Db {
  return { executeSql: (sql, values) => connection.query(sql, values) };
}

/** Version 0.1.0 named its queues by the kind alone, and any messages that it left there must not run a job twice. */
function queueName(kind: string): string {
  return `job-${kind}`;
}

/** pg-boss needs a UUID, and PostgreSQL reads any 32 hexadecimal digits as one. */
function messageId(jobId: string): string {
  return hash("sha256", jobId).slice(0, 32);
}
