import pLimit, { type LimitFunction } from "p-limit";
import type { Piscina } from "piscina";
import { busySince, now } from "./sandbox/watchdog.ts";

export type ThreadsOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]> & { readonly maxThreads: number };

export interface TaskOptions {
  /** The export of the worker's module that does it, if not the default. */
  readonly name?: string;
  /** How long it may take. Waiting for a thread does not count. */
  readonly patienceMs?: number;
}

/** Does one task at a time. */
export type Thread<Task, Result> = (task: Task, options?: TaskOptions) => Promise<Result>;

/** A task's thread was ended because the task took too long. */
export class Overdue extends Error {
  /** The most CPU time that the task can have had. */
  readonly busyMs: number;

  constructor(busyMs: number) {
    super("A task took too long.");
    this.busyMs = busyMs;
  }
}

/** Worker threads for work on packs, which may have to be ended at any moment. None starts until there is work. */
export class Threads<Task, Result> {
  private readonly options: ThreadsOptions;
  /** Piscina starts a thread only when it is handed a task, so those in its own queue are stranded if all are ended. */
  private readonly inTurn: LimitFunction;
  private pool: Promise<Piscina<Task, Result>> | undefined;
  private closed = false;

  constructor(options: ThreadsOptions) {
    this.options = options;
    this.inTurn = pLimit(options.maxThreads);
  }

  run(task: Task, options?: TaskOptions): Promise<Result> {
    return this.withThread((thread) => thread(task, options));
  }

  /** Lends a thread to some work once one is free. `signal` ends the wait, or the thread. */
  withThread<T>(work: (thread: Thread<Task, Result>) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      // A signal of its own, since a shared one would collect a listener for each task in line.
      const own = AbortSignal.any(signal ? [signal] : []);
      own.throwIfAborted();
      const giveUp = (): void => reject(own.reason);
      own.addEventListener("abort", giveUp);
      this.inTurn(() => work((task, options = {}) => this.runNow(task, options, own)))
        .then(resolve, reject)
        .finally(() => own.removeEventListener("abort", giveUp));
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    await (await this.pool)?.destroy();
  }

  private async runNow(task: Task, { name, patienceMs }: TaskOptions, signal: AbortSignal): Promise<Result> {
    if (this.closed) throw new Error("The threads have been closed.");
    signal.throwIfAborted();
    this.pool ??= import("piscina").then(({ Piscina }) => new Piscina<Task, Result>(this.options));
    const overdue = patienceMs === undefined ? undefined : AbortSignal.timeout(patienceMs);
    const began = now();
    try {
      return await (await this.pool).run(task, { name, signal: overdue ? AbortSignal.any([signal, overdue]) : signal });
    } catch (error) {
      throw overdue?.aborted ? new Overdue(busySince(began)) : error;
    }
  }
}
