import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { BoxmanError } from "@boxman/engine";
import { Threads } from "@boxman/packs/threads";
import type { LabHost } from "../variant.ts";
import { niceIncrement } from "./priority.ts";
import { labWorker, type Task, type TaskResult } from "./tasks.ts";

export interface LabOptions extends LabHost {
  /** The default export of this module must be `labWorker(host)`. Without it, work is done in the caller's thread. */
  readonly worker?: URL;
  /** The default is one thread for each core. */
  readonly threads?: number;
  /** Lowers the threads' priority, so that a server's live tables go first, and ends threads that are idle. */
  readonly background?: { readonly niceness: number };
}

/** Does the lab's tasks on a pool of threads, or in the caller's thread if it is given no worker. */
export class Workers {
  readonly threads: number;
  /** It is worth starting this many tasks before the first has finished. */
  readonly tasksAhead: number;
  private readonly pool: Threads<Task, TaskResult> | undefined;
  private readonly inThisThread: (task: Task) => TaskResult;

  constructor(options: LabOptions) {
    const { worker, threads = availableParallelism(), background } = options;
    this.threads = worker ? threads : 1;
    this.tasksAhead = worker ? threads * 3 : 1;
    this.inThisThread = labWorker(options);
    this.pool =
      worker &&
      new Threads({
        filename: worker.href,
        minThreads: background ? 0 : threads,
        maxThreads: threads,
        // Runs make millions of short-lived objects, and a larger young generation is collected less often.
        resourceLimits: { maxYoungGenerationSizeMb: 192 },
        // Keep a warmed-up thread for a while, so that a designer's next preview is quick.
        idleTimeout: 600_000,
        niceIncrement: niceIncrement(background?.niceness ?? 0, process.platform),
      });
  }

  /** Returns a task's output, or throws its refusal. */
  async run(task: Task, signal?: AbortSignal): Promise<unknown> {
    const result = await (this.pool?.run(task, { signal }) ?? this.runHere(task, signal));
    if ("code" in result) throw new BoxmanError(result.code, result.message);
    return result.output;
  }

  async close(): Promise<void> {
    await this.pool?.close();
  }

  private async runHere(task: Task, signal?: AbortSignal): Promise<TaskResult> {
    // Yield to the event loop between tasks, so that Ctrl-C can be handled.
    await setImmediate();
    signal?.throwIfAborted();
    return this.inThisThread(task);
  }
}
