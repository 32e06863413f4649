import type { RunResult } from "./play-run.ts";

const WAYS_KEPT = 4;
const RUNS_KEPT = 4_000;

/** Runs already played, by their number. A run follows from its seed, so a comparison need play the live side only once. */
export class RunMemory {
  private readonly ways = new Map<string, RunResult[]>();

  /** `way` is all that the runs follow from, apart from their numbers. */
  recall(way: string, first: number, count: number): (RunResult | undefined)[] {
    return this.ways.get(way)?.slice(first, first + count) ?? [];
  }

  keep(way: string, first: number, results: readonly RunResult[]): void {
    const runs = this.ways.get(way) ?? [];
    for (const [index, result] of results.entries()) if (first + index < RUNS_KEPT) runs[first + index] = result;
    this.ways.delete(way);
    this.ways.set(way, runs);
    if (this.ways.size > WAYS_KEPT) this.ways.delete(this.ways.keys().next().value as string);
  }
}
