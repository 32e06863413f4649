import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { BoxmanError } from "@boxman/engine";
import { Threads } from "@boxman/packs/threads";
import type { LabHost } from "../variant.ts";
import { niceIncrement } from "./priority.ts";
import { labWorker, type Task, type TaskInput, type TaskName, type TaskOutput, type TaskResult } from "./tasks.ts";

export interface LabOptions extends LabHost {
  /** The default export of this module must be `labWorker(host)`. Without it, work is done in the caller's thread. */
  readonly worker?: URL;
  /** The default is one thread for each core. */
  readonly threads?: number;
  /** Lowers the threads' priority, so that a server's live tables go first, and ends threads that are idle. */
  readonly background?: { readonly niceness: number };
}

/** Lets a caller follow a job's progress, and cancel it. */
export interface Watch<Report> {
  readonly signal?: AbortSignal;
  /** `report` computes the figures so far. That takes some time, so call it only when they will be shown. */
  onProgress?(share: number, report: () => Report): void;
}

/** Returns a task's output, from `work` or from an earlier time that a task with the same key was done. */
type Remember = <T>(key: string, work: () => Promise<T>) => Promise<T>;

/** Runs simulation tasks on a pool of threads. */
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
        // Runs make millions of short-lived objects, and a larger young generation is collected less often.
        resourceLimits: { maxYoungGenerationSizeMb: 192 },
        // Keep a warmed-up thread for a while, so that a designer's next preview is quick.
        idleTimeout: 600_000,
        niceIncrement: niceIncrement(background?.niceness ?? 0, process.platform),
      });
  }

  /** Returns a lab on the same threads whose tasks go through `remember`, so that a job can resume where it stopped. */
  remembering(remember: Remember): Lab {
    const lab: Lab = Object.create(this);
    // The results that a task is given in `known` only save it work, so they are no part of its key.
    lab.run = (name, input, signal) =>
      remember(JSON.stringify([name, { ...input, known: undefined }]), () => this.run(name, input, signal));
    return lab;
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
   * Runs tasks on every thread and yields their outputs in the order of the inputs, so that a result never depends on
   * the number of threads. Only a few are under way at once, so memory does not grow with the job.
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
      // Prevent an unhandled rejection: if an earlier task fails first, this one is never awaited.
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
    // Yield to the event loop between tasks, so that Ctrl-C can be handled.
    await setImmediate();
    signal?.throwIfAborted();
    return this.inThisThread(task);
  }
}
