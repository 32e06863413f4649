import pLimit, { type LimitFunction } from "p-limit";
import type { Piscina } from "piscina";

export type ThreadsOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]> & { readonly maxThreads: number };

export interface TaskOptions {
  /** The export of the worker's module that does it, if not the default. */
  readonly name?: string;
  /** Ends its thread, or gives up its place in the line. */
  readonly signal?: AbortSignal;
  /** How long it may have a thread. Waiting for one does not count. */
  readonly patienceMs?: number;
}

export class Overdue extends Error {}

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

  run(task: Task, options: TaskOptions = {}): Promise<Result> {
    return this.inTurn(() => this.runNow(task, options));
  }

  async close(): Promise<void> {
    this.closed = true;
    await (await this.pool)?.destroy();
  }

  private async runNow(task: Task, { name, signal, patienceMs }: TaskOptions): Promise<Result> {
    if (this.closed) throw new Error("The threads have been closed.");
    this.pool ??= import("piscina").then(({ Piscina }) => new Piscina<Task, Result>(this.options));
    const overdue = patienceMs === undefined ? undefined : AbortSignal.timeout(patienceMs);
    // Each task has a signal of its own, since a shared one would collect a listener for each.
    const ending = AbortSignal.any([signal, overdue].filter((each) => each !== undefined));
    try {
      return await (await this.pool).run(task, { name, signal: ending });
    } catch (error) {
      throw overdue?.aborted && !signal?.aborted ? new Overdue(`A task took over ${patienceMs} ms.`) : error;
    }
  }
}
