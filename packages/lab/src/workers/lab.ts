import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { BoxmanError } from "@boxman/engine";
import { Threads } from "@boxman/packs/threads";
import type { LabHost } from "../variant.ts";
import { niceIncrement } from "./priority.ts";
import { labWorker, type Task, type TaskInput, type TaskName, type TaskOutput, type TaskResult } from "./tasks.ts";

export interface LabOptions extends LabHost {
  /** A module whose default export is `labWorker(host)`. Without one, work is done in the caller's thread. */
  readonly worker?: URL;
  /** One for each core, by default. */
  readonly threads?: number;
  /** Lets everything else on the machine go first, as a server's live tables must, and lets idle threads go. */
  readonly background?: { readonly niceness: number };
}

/** How a caller follows a job, and stops it. */
export interface Watch<Report> {
  readonly signal?: AbortSignal;
  /** `report` gives the figures so far. It costs some time, so call it only as often as they are shown. */
  onProgress?(share: number, report: () => Report): void;
}

/** The threads that simulations run on. */
export class Lab {
  readonly host: LabHost;
  readonly threads: number;
  private readonly pool: Threads<Task, TaskResult> | undefined;
  private readonly inThisThread: (task: Task) => TaskResult;

  constructor(options: LabOptions) {
    const { worker, threads = availableParallelism(), background } = options;
    this.host = options;
    this.threads = worker ? threads : 1;
    this.inThisThread = labWorker(options);
    this.pool =
      worker &&
      new Threads({
        filename: worker.href,
        minThreads: background ? 0 : threads,
        maxThreads: threads,
        // Runs make short-lived objects by the million, and a larger nursery is swept less often.
        resourceLimits: { maxYoungGenerationSizeMb: 192 },
        // A thread that has warmed up is worth keeping for a designer's next preview.
        idleTimeout: 600_000,
        niceIncrement: niceIncrement(background?.niceness ?? 0, process.platform),
      });
  }

  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    signal?: AbortSignal,
  ): Promise<TaskOutput<Name>> {
    const task = { name, input };
    const result = await (this.pool?.run(task, { signal }) ?? this.runHere(task, signal));
    if ("code" in result) throw new BoxmanError(result.code, result.message);
    return result.output as TaskOutput<Name>;
  }

  /**
   * Runs tasks on every thread and gives their outputs in the order of the inputs, so that a result never
   * depends on the number of threads. Only a few are under way at once, so memory does not grow with the job.
   */
  async *map<Name extends TaskName>(
    name: Name,
    inputs: Iterable<TaskInput<Name>>,
    signal?: AbortSignal,
  ): AsyncGenerator<TaskOutput<Name>> {
    const ahead = this.pool ? this.threads * 3 : 1;
    const started: Promise<TaskOutput<Name>>[] = [];
    for (const input of inputs) {
      signal?.throwIfAborted();
      const output = this.run(name, input, signal);
      // It is awaited in its turn; if an earlier one fails first, its own failure is of no interest.
      output.catch(() => undefined);
      started.push(output);
      if (started.length >= ahead) yield await (started.shift() as Promise<TaskOutput<Name>>);
    }
    for (const output of started) yield await output;
  }

  async close(): Promise<void> {
    await this.pool?.close();
  }

  private async runHere(task: Task, signal?: AbortSignal): Promise<TaskResult> {
    // Lets a signal from the terminal be heard between tasks.
    await setImmediate();
    signal?.throwIfAborted();
    return this.inThisThread(task);
  }
}
