import type { Database, Rows, Transaction } from "../database/store.ts";

export const UNFINISHED: Rows.JobState[] = ["queued", "running"];

/** Runs a job, and returns whether it is finished. `claimLost` aborts if another process may have taken the job. */
export type RunJob = (id: string, claimLost: AbortSignal) => Promise<boolean>;

/** Decides which job of a kind runs next, and in which process. */
export interface Queue {
  /** Queues a job in the transaction that creates its row. */
  add(tx: Transaction, kind: string, id: string): Promise<unknown>;
  /** Runs the oldest job that nobody is running, and returns whether it finished one. Any other job stays queued. */
  runNext(kind: string, run: RunJob): Promise<boolean>;
  close(): Promise<void>;
}

/** A SQLite database has one server, so its unfinished jobs are the queue and nobody has to claim them. */
export function sqliteQueue(db: Database): Queue {
  return {
    add: async () => {},
    close: async () => {},
    async runNext(kind, run) {
      const where = { kind, state: { in: UNFINISHED } };
      const job = await db.job.findFirst({ where, orderBy: { createdAt: "asc" }, select: { id: true } });
      return job !== null && run(job.id, new AbortController().signal);
    },
  };
}
