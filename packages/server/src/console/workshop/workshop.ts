import type { PackSource } from "@boxman/packs";
import type { Piscina } from "piscina";
import type { BenchRequest, BenchResult } from "./bench.ts";
import type { Salvage, WorkshopTasks } from "./tasks.ts";

const IDLE_MS = 10 * 60_000;

/** Runs `WorkshopTasks` in a thread of their own, so that no table waits on them. It starts when first needed. */
export class Workshop {
  private readonly worker: URL;
  private pool: Promise<Piscina> | undefined;

  constructor(worker: URL) {
    this.worker = worker;
  }

  salvage(source: PackSource): Promise<Salvage> {
    return this.run("salvage", source);
  }

  bench(request: BenchRequest): Promise<BenchResult> {
    return this.run("bench", request);
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async run<Output>(name: keyof WorkshopTasks, input: unknown): Promise<Output> {
    this.pool ??= import("piscina").then(
      ({ Piscina }) => new Piscina({ filename: this.worker.href, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS }),
    );
    return (await this.pool).run(input, { name });
  }
}
