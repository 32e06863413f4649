import type { RunResult } from "./play-run.ts";

const KEYS_KEPT = 4;
const RUNS_KEPT = 4_000;

/** Caches the results of runs by run number. A seed determines a run, so comparisons play the live side only once. */
export class RunMemory {
  private readonly runsByKey = new Map<string, RunResult[]>();

  /** Returns the cached results in a range. `key` must hold everything but the run number that determines a run. */
  recall(key: string, first: number, count: number): (RunResult | undefined)[] {
    return this.runsByKey.get(key)?.slice(first, first + count) ?? [];
  }

  keep(key: string, first: number, results: readonly RunResult[]): void {
    const runs = this.runsByKey.get(key) ?? [];
    for (const [index, result] of results.entries()) if (first + index < RUNS_KEPT) runs[first + index] = result;
    this.runsByKey.delete(key);
    this.runsByKey.set(key, runs);
    if (this.runsByKey.size > KEYS_KEPT) this.runsByKey.delete(this.runsByKey.keys().next().value as string);
  }
}
