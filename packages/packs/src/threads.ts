import pLimit, { type LimitFunction } from "p-limit";
import type { Piscina } from "piscina";
import { busySince, now } from "./sandbox/watchdog.ts";

export type ThreadsOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]> & { readonly maxThreads: number };

export interface TaskOptions {
  /** The export of the worker's module that does it, if not the default. */
  readonly name?: string;
  /** How long it may take. Waiting for a thread does not count. */
  readonly patienceMs?: number;
  /** Aborting it removes a waiting task, or ends the thread of a running one. */
  readonly signal?: AbortSignal;
}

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

  /** Runs a task once a thread is free. */
  run(task: Task, options: TaskOptions = {}): Promise<Result> {
    return new Promise((resolve, reject) => {
      // Each task gets a signal of its own, because a shared one would collect a listener for every waiting task.
      const signal = AbortSignal.any(options.signal ? [options.signal] : []);
      signal.throwIfAborted();
      const giveUp = (): void => reject(signal.reason);
      signal.addEventListener("abort", giveUp);
      this.inTurn(() => this.runNow(task, options, signal))
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", giveUp));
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
