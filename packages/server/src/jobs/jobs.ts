import { BoxmanError } from "@boxman/engine";
import type { Rows, Store } from "../database/store.ts";
import type { Logger } from "../log.ts";
import { refusalFor } from "../refusals.ts";
import { type Dispatcher, dispatchLocally, dispatchThroughPostgres } from "./dispatch.ts";

export interface JobRun<P> {
  /** Aborts when the job is cancelled or the server stops. */
  readonly signal: AbortSignal;
  /** May be called often; the latest is stored a few times a second. */
  report(progress: P): void;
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
  /** The latest about a subject, newest first. */
  list(subject: string): Promise<Job<I, P, R>[]>;
  /** The job now and at each change, until it is over. */
  watch(id: string, signal: AbortSignal | undefined): AsyncGenerator<Job<I, P, R>>;
}

type Handler = (input: never, run: JobRun<unknown>) => Promise<unknown>;

const REPORT_MS = 200;
const HEARTBEAT_MS = 3_000;
/** A running job that has not been heard from for this long has lost its process. */
const SILENT_MS = 15_000;
export const UNFINISHED: Rows.JobState[] = ["queued", "running"];
export const JOBS_LISTED = 20;

/**
 * Long work that outlives its request and a restart. A process runs one job of each kind at a time, and an interrupted
 * one starts over.
 */
export class Jobs {
  private readonly store: Store;
  private readonly log: Logger;
  private readonly handlers = new Map<string, Handler>();
  private readonly stopping = new AbortController();
  private dispatcher: Dispatcher | undefined;
  private sweeper: NodeJS.Timeout | undefined;

  constructor(store: Store, log: Logger) {
    this.store = store;
    this.log = log;
  }

  /** To be called before `start`. A handler should do its work in a worker thread. */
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
        const { id } = await db.job.create({ data: { ...about, kind, input: JSON.stringify(input) } });
        // It is stored, so it will run: the next look for waiting jobs sends it again.
        await this.dispatcher?.send(kind, id).catch((err) => this.log.warn({ err, job: id }, "Could not queue a job"));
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
  }

  async start(databaseUrl: string | undefined): Promise<void> {
    const run = (id: string): Promise<void> =>
      this.run(id).catch((err) => this.log.error({ err, job: id }, "A job was lost"));
    this.dispatcher = databaseUrl
      ? await dispatchThroughPostgres(databaseUrl, [...this.handlers.keys()], run, this.log)
      : dispatchLocally(run);
    await this.resume(this.store.shared ? SILENT_MS : 0);
    this.sweeper = setInterval(
      () => this.resume(SILENT_MS).catch((err) => this.log.warn({ err }, "Could not look for interrupted jobs")),
      SILENT_MS,
    );
  }

  async stop(): Promise<void> {
    clearInterval(this.sweeper);
    this.stopping.abort();
    await this.dispatcher?.stop();
  }

  private async resume(silentMs: number): Promise<void> {
    const { db } = this.store;
    const silent = { state: "running", updatedAt: { lte: new Date(Date.now() - silentMs) } } as const;
    await db.job.updateMany({ where: silent, data: { state: "queued" } });
    const queued = await db.job.findMany({
      where: { state: "queued", kind: { in: [...this.handlers.keys()] } },
      orderBy: { createdAt: "asc" },
      select: { kind: true, id: true },
    });
    for (const { kind, id } of queued) await this.dispatcher?.send(kind, id);
  }

  private async run(id: string): Promise<void> {
    const stopping = this.stopping.signal;
    if (stopping.aborted || !(await this.change(id, ["queued"], { state: "running", progress: null }))) return;
    const { kind, input } = await this.store.db.job.findUniqueOrThrow({ where: { id } });
    const halt = new AbortController();
    const onStop = (): void => halt.abort();
    stopping.addEventListener("abort", onStop);
    // The server may have begun to stop while the job was being taken up.
    if (stopping.aborted) onStop();
    let unsaved: unknown;
    let disowned = false;
    let savedAt = Date.now();
    // Saving is also the heartbeat, and how the job learns that it has been cancelled.
    const saver = setInterval(() => {
      if (unsaved === undefined && Date.now() - savedAt < HEARTBEAT_MS) return;
      const data = { state: "running", progress: JSON.stringify(unsaved) } as const;
      unsaved = undefined;
      savedAt = Date.now();
      this.change(id, ["running"], data).then(
        (running) => {
          disowned ||= !running;
          if (disowned) halt.abort();
        },
        (err) => this.log.warn({ err, job: id }, "Could not save a job's progress"),
      );
    }, REPORT_MS);
    const outcome = await this.attempt(kind, JSON.parse(input), {
      signal: halt.signal,
      report: (progress) => {
        unsaved = progress;
      },
    });
    clearInterval(saver);
    stopping.removeEventListener("abort", onStop);
    // If it was taken for lost, it may be running again in another process.
    if (disowned) return;
    await this.change(
      id,
      ["running"],
      stopping.aborted ? { state: "queued" } : { progress: JSON.stringify(unsaved), ...outcome },
    );
  }

  private async attempt(
    kind: string,
    input: unknown,
    run: JobRun<unknown>,
  ): Promise<Rows.Prisma.JobUpdateManyMutationInput> {
    try {
      run.signal.throwIfAborted();
      const handler = this.handlers.get(kind) as Handler;
      return { state: "done", result: JSON.stringify(await handler(input as never, run)) };
    } catch (err) {
      const { status, message } = refusalFor(err);
      if (status >= 500 && !run.signal.aborted) this.log.error({ err, kind }, "A job failed");
      return { state: "failed", error: message };
    }
  }

  /** Changes a job if it is in one of some states, and says whether it was. */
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

function toJob<I, P, R>({
  id,
  kind,
  subject,
  state,
  input,
  progress,
  result,
  error,
  createdAt,
}: Rows.Job): Job<I, P, R> {
  return {
    id,
    kind,
    subject,
    state,
    input: JSON.parse(input),
    progress: JSON.parse(progress ?? "null"),
    result: JSON.parse(result ?? "null"),
    error,
    createdAt: createdAt.getTime(),
  };
}
