import pLimit, { type LimitFunction } from "p-limit";
import type { Piscina } from "piscina";
import { busySince, now } from "./sandbox/watchdog.ts";

export type ThreadsOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]> & { readonly maxThreads: number };

export interface TaskOptions {
  /** Names the export of the worker's module that runs the task, if it is not the default export. */
  readonly name?: string;
  /** The task may take this long. Time spent waiting for a thread does not count. */
  readonly timeoutMs?: number;
  /** Aborting it removes a waiting task, or ends the thread of a running one. */
  readonly signal?: AbortSignal;
}

/** A task's thread was ended because the task took too long. */
export class TaskTimeout extends Error {
  /** The task had at most this much CPU time. */
  readonly busyMs: number;

  constructor(busyMs: number) {
    super("A task took too long.");
    this.busyMs = busyMs;
  }
}

/** Runs work on packs in worker threads, any of which may be ended at any moment. None starts until there is work. */
export class Threads<Task, Result> {
  private readonly options: ThreadsOptions;
  /**
   * Tasks wait here and not in Piscina's queue. Piscina starts a thread only when it is handed a task, so its queue
   * would be stuck if all its threads were ended.
   */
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

  private async startPool(): Promise<Piscina<Task, Result>> {
    const { Piscina } = await import("piscina");
    // A task's own failure rejects it. Piscina emits only what concerns no task, such as an answer that was on its way
    // when its task was cancelled. The thread is gone by then, and an event with no listener would end the process.
    return new Piscina<Task, Result>(this.options).on("error", () => {});
  }

  private async runNow(task: Task, { name, timeoutMs }: TaskOptions, signal: AbortSignal): Promise<Result> {
    if (this.closed) throw new Error("The threads have been closed.");
    signal.throwIfAborted();
    this.pool ??= this.startPool();
    const overdue = timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs);
    const began = now();
    try {
      return await (await this.pool).run(task, { name, signal: overdue ? AbortSignal.any([signal, overdue]) : signal });
    } catch (error) {
      throw overdue?.aborted ? new TaskTimeout(busySince(began)) : error;
    }
  }
}
