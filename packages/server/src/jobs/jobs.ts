import { setTimeout as sleep } from "node:timers/promises";
import { BoxmanError } from "@boxman/engine";
import type { Rows, Store } from "../database/store.ts";
import type { Logger } from "../log.ts";
import { refusalFor } from "../refusals.ts";
import { type Queue, sqliteQueue, UNFINISHED } from "./queue.ts";
import { type Step, Steps } from "./steps.ts";

export interface JobRun<P> {
  /** Aborts when the job is cancelled or the server stops. */
  readonly signal: AbortSignal;
  /** Reports progress. It may be called often, since only the latest is stored, a few times a second. */
  report(progress: P): void;
  readonly step: Step;
}

export interface Job<I = unknown, P = unknown, R = unknown> {
  readonly id: string;
  readonly kind: string;
  readonly subject: string;
  readonly state: Rows.JobState;
  readonly input: I;
  readonly progress: P | null;
  readonly result: R | null;
  readonly error: string | null;
  readonly createdAt: number;
}

/** One kind of job. Its input, progress and result are JSON. */
export interface JobKind<I, P, R> {
  submit(input: I, about: { subject: string; authorId: string | null }): Promise<string>;
  get(id: string): Promise<Job<I, P, R>>;
  /** Returns the latest jobs about a subject, newest first. */
  list(subject: string): Promise<Job<I, P, R>[]>;
  /** Yields the job now and after each change, until it is over. */
  watch(id: string, signal: AbortSignal | undefined): AsyncGenerator<Job<I, P, R>>;
}

type Handler = (input: never, run: JobRun<unknown>) => Promise<unknown>;

const REPORT_MS = 200;
/** A process that is killed loses at most this much of a job's work. */
const STORE_STEPS_MS = 2_000;
/** How soon a worker finds a job that another process has queued or dropped. */
const POLL_MS = 1_000;
export const JOBS_LISTED = 20;

/**
 * Runs long work that outlives its request and a restart. A process runs one job of each kind at a time, and an interrupted
 * one resumes: its handler is called again, and is given the outputs of the steps that it had done.
 */
export class Jobs {
  private readonly store: Store;
  private readonly log: Logger;
  private readonly handlers = new Map<string, Handler>();
  private readonly stopping = new AbortController();
  /** Aborting one of these makes the worker of its kind look for a job at once. */
  private readonly wakeUps = new Map<string, AbortController>();
  private queue: Queue;
  private workers: Promise<void>[] = [];

  constructor(store: Store, log: Logger) {
    this.store = store;
    this.log = log;
    this.queue = sqliteQueue(store.db);
  }

  /** Defines a kind of job, which must be done before `start`. A handler should do its work in a worker thread. */
  define<I, P, R>(kind: string, handler: (input: I, run: JobRun<P>) => Promise<R>): JobKind<I, P, R> {
    const { db, bus } = this.store;
    this.handlers.set(kind, handler);
    const get = async (id: string): Promise<Job<I, P, R>> => {
      const row = await db.job.findUnique({ where: { id, kind } });
      if (!row) throw new BoxmanError("NO_SUCH_JOB", "There is no such job.");
      return toJob(row);
    };
    return {
      get,
      submit: async (input, about) => {
        const id = await db.$transaction(async (tx) => {
          const job = await tx.job.create({ data: { ...about, kind, input: JSON.stringify(input) } });
          await this.queue.add(tx, kind, job.id);
          return job.id;
        });
        this.wakeUps.get(kind)?.abort();
        return id;
      },
      list: async (subject) =>
        (await db.job.findMany({ where: { kind, subject }, orderBy: { createdAt: "desc" }, take: JOBS_LISTED })).map(
          toJob<I, P, R>,
        ),
      async *watch(id, signal) {
        for await (const _ of bus.changes("job", id, signal)) {
          const job = await get(id);
          yield job;
          if (!UNFINISHED.includes(job.state)) return;
        }
      },
    };
  }

  async cancel(id: string): Promise<void> {
    await this.change(id, UNFINISHED, { state: "cancelled" });
    await this.store.db.jobStep.deleteMany({ where: { jobId: id } });
  }

  async start(databaseUrl: string | undefined): Promise<void> {
    const kinds = [...this.handlers.keys()];
    if (databaseUrl) {
      const { postgresQueue } = await import("./postgres-queue.ts");
      this.queue = await postgresQueue(databaseUrl, this.store.db, kinds, this.log);
    }
    this.workers = kinds.map((kind) => this.work(kind));
  }

  /** Interrupts the running jobs and puts them back in the queue. */
  async stop(): Promise<void> {
    if (this.stopping.signal.aborted) return;
    this.stopping.abort();
    for (const wakeUp of this.wakeUps.values()) wakeUp.abort();
    await Promise.all(this.workers);
    await this.queue.close();
  }

  private async work(kind: string): Promise<void> {
    while (!this.stopping.signal.aborted) {
      const wakeUp = new AbortController();
      this.wakeUps.set(kind, wakeUp);
      const finishedOne = await this.queue
        .runNext(kind, (id, claimLost) => this.run(id, claimLost))
        .catch((err) => this.log.warn({ err, kind }, "Could not take or finish a job"));
      if (!finishedOne) await sleep(POLL_MS, undefined, wakeUp).catch(() => {});
    }
  }

  private async run(id: string, claimLost: AbortSignal): Promise<boolean> {
    const { db, bus } = this.store;
    const warn = (err: unknown): void => this.log.warn({ err, job: id }, "Could not follow a running job");
    if (!(await this.change(id, UNFINISHED, { state: "running", progress: null }))) return true;
    const steps = await Steps.of(db, id);
    const { kind, input } = await db.job.findUniqueOrThrow({ where: { id } });
    const over = new AbortController();
    const signal = AbortSignal.any([over.signal, claimLost, this.stopping.signal]);
    void (async () => {
      for await (const _ of bus.changes("job", id, signal)) {
        if (await db.job.count({ where: { id, state: "cancelled" } }).catch(warn)) over.abort();
      }
    })();
    let unsaved: unknown;
    const saver = setInterval(() => {
      if (unsaved !== undefined) this.change(id, ["running"], { progress: JSON.stringify(unsaved) }).catch(warn);
      unsaved = undefined;
    }, REPORT_MS);
    const stepSaver = setInterval(() => steps.store().catch(warn), STORE_STEPS_MS);
    const report = (progress: unknown): void => {
      unsaved = progress;
    };
    const outcome = await this.attempt(kind, JSON.parse(input), { signal, report, step: steps.step });
    clearInterval(saver);
    clearInterval(stepSaver);
    over.abort();
    // Another process may be running the job by now, so its row is no longer ours to change.
    if (claimLost.aborted || outcome === "interrupted") return false;
    const stopped = this.stopping.signal.aborted;
    await (stopped ? steps.store().catch(warn) : steps.discard());
    await this.change(
      id,
      ["running"],
      stopped ? { state: "queued" } : { progress: JSON.stringify(unsaved), ...outcome },
    );
    return !stopped;
  }

  private async attempt(
    kind: string,
    input: unknown,
    run: JobRun<unknown>,
  ): Promise<Rows.Prisma.JobUpdateManyMutationInput | "interrupted"> {
    try {
      run.signal.throwIfAborted();
      const handler = this.handlers.get(kind) as Handler;
      return { state: "done", result: JSON.stringify(await handler(input as never, run)) };
    } catch (err) {
      const { status, code, message } = refusalFor(err);
      // The job is not at fault if the database is away, so it stays in the queue.
      if (code === "UNAVAILABLE" && !run.signal.aborted) return "interrupted";
      if (status >= 500 && !run.signal.aborted) this.log.error({ err, kind }, "A job failed");
      return { state: "failed", error: message };
    }
  }

  /** Changes a job if it is in one of the given states, and returns whether it was. */
  private async change(
    id: string,
    from: Rows.JobState[],
    data: Rows.Prisma.JobUpdateManyMutationInput,
  ): Promise<boolean> {
    const { count } = await this.store.db.job.updateMany({ where: { id, state: { in: from } }, data });
    if (count > 0) this.store.bus.publish("job", id);
    return count > 0;
  }
}

function toJob<I, P, R>({ authorId, updatedAt, ...row }: Rows.Job): Job<I, P, R> {
  return {
    ...row,
    input: JSON.parse(row.input),
    progress: JSON.parse(row.progress ?? "null"),
    result: JSON.parse(row.result ?? "null"),
    createdAt: row.createdAt.getTime(),
  };
}
