import { BoxmanError } from "@boxman/engine";
import type { CompiledPack } from "../compiled.ts";
import type { PackProblem } from "../problem.ts";
import { MANIFEST_FILE } from "../source/layout.ts";
import type { PackSource } from "../source/source.ts";
import { TaskTimeout, Threads } from "../threads.ts";
import type { CheckOptions } from "./check.ts";
import type { CheckJob, Repacked } from "./job.ts";
import type { ProbeOptions } from "./probe.ts";
import { type CheckReport, reportOf } from "./report.ts";

export type { CheckOptions, CheckReport, ProbeOptions, Repacked };

const LIMITS = { seconds: 180, heapMiB: 768, threads: 2, idleSeconds: 600 };
/** Probing makes so much garbage that, with the default young generation, collecting it takes a tenth of the time. */
const YOUNG_MIB = 192;

/** Runs the validator in worker threads, so that a pack that is slow to compile or run does not hold up a table. */
export class Checker {
  private readonly pool: Threads<CheckJob, unknown>;

  /** The default export of `worker` must be made by `checkWorker`. No thread starts until there is work. */
  constructor(worker: URL) {
    this.pool = new Threads({
      filename: worker.href,
      minThreads: 0,
      maxThreads: LIMITS.threads,
      idleTimeout: LIMITS.idleSeconds * 1000,
      resourceLimits: { maxOldGenerationSizeMb: LIMITS.heapMiB, maxYoungGenerationSizeMb: YOUNG_MIB },
    });
  }

  check(source: PackSource, options: CheckOptions = {}): Promise<CheckReport> {
    return this.run<CheckReport>({ source, options }, (problem) => reportOf([problem]));
  }

  probe(pack: CompiledPack, options: ProbeOptions = {}): Promise<PackProblem[]> {
    return this.run({ pack, options }, (problem) => [problem]);
  }

  /** Reads an uploaded archive and writes it again in the standard form. Compressing some text takes many seconds. */
  async repack(upload: Uint8Array): Promise<Repacked> {
    const result = await this.run<Repacked | PackProblem>({ upload }, (problem) => problem);
    if ("code" in result) throw new BoxmanError(result.code, result.message);
    return result;
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async run<T>(job: CheckJob, givenUp: (problem: PackProblem) => T): Promise<T> {
    try {
      return (await this.pool.run(job, { timeoutMs: LIMITS.seconds * 1000 })) as T;
    } catch (error) {
      const overdue = error instanceof TaskTimeout;
      if (!overdue && (error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      // If the process spent most of that time waiting for a core, the timeout says nothing about the pack.
      if (overdue && error.busyMs < (LIMITS.seconds * 1000) / 2) {
        throw new BoxmanError("UNAVAILABLE", "The machine is too busy to finish checking the pack. Try again later.");
      }
      const limit = overdue ? `${LIMITS.seconds} seconds` : `${LIMITS.heapMiB} MiB`;
      const message = `Checking the pack took more than ${limit}. Split it, or shorten its scenarios.`;
      return givenUp({ code: "TOO_COSTLY_TO_CHECK", product: null, message, file: MANIFEST_FILE, line: 1 });
    }
  }
}
