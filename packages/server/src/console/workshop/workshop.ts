import type { PackSource } from "@boxman/packs";
import { Threads } from "@boxman/packs/threads";
import type { BenchRequest, BenchResult } from "./bench.ts";
import type { Salvage, WorkshopTasks } from "./tasks.ts";

const IDLE_MS = 10 * 60_000;

/** Runs `WorkshopTasks` in a thread of their own, so that no table waits on them. It starts when first needed. */
export class Workshop {
  private readonly thread: Threads<unknown, unknown>;

  constructor(worker: URL) {
    this.thread = new Threads({ filename: worker.href, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS });
  }

  salvage(source: PackSource): Promise<Salvage> {
    return this.run("salvage", source);
  }

  bench(request: BenchRequest): Promise<BenchResult> {
    return this.run("bench", request);
  }

  close(): Promise<void> {
    return this.thread.close();
  }

  private run<Output>(name: keyof WorkshopTasks, input: unknown): Promise<Output> {
    return this.thread.run(input, { name }) as Promise<Output>;
  }
}
