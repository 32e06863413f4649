import type { LabHost } from "../variant.ts";
import type { TaskInput, TaskName, TaskOutput } from "./tasks.ts";
import { type LabOptions, Workers } from "./workers.ts";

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
  private readonly workers: Workers;
  private readonly remember: Remember | undefined;

  constructor(options: LabOptions, workers = new Workers(options), remember?: Remember) {
    this.host = options;
    this.threads = workers.threads;
    this.workers = workers;
    this.remember = remember;
  }

  /** Returns a lab on the same threads whose tasks go through `remember`, so that a job can resume where it stopped. */
  remembering(remember: Remember): Lab {
    return new Lab(this.host, this.workers, remember);
  }

  run<Name extends TaskName>(name: Name, input: TaskInput<Name>, signal?: AbortSignal): Promise<TaskOutput<Name>> {
    const work = (): Promise<TaskOutput<Name>> =>
      this.workers.run({ name, input }, signal) as Promise<TaskOutput<Name>>;
    // The results that a task is given in `known` only save it work, so they are no part of its key.
    return this.remember ? this.remember(JSON.stringify([name, { ...input, known: undefined }]), work) : work();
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
    const started: Promise<TaskOutput<Name>>[] = [];
    for (const input of inputs) {
      signal?.throwIfAborted();
      const output = this.run(name, input, signal);
      // Prevent an unhandled rejection: if an earlier task fails first, this one is never awaited.
      output.catch(() => undefined);
      started.push(output);
      if (started.length >= this.workers.tasksAhead) yield await (started.shift() as Promise<TaskOutput<Name>>);
    }
    for (const output of started) yield await output;
  }

  async close(): Promise<void> {
    await this.workers.close();
  }
}
