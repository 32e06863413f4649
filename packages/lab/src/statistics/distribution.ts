const BINS = 12;

export interface Spread {
  readonly min: number;
  readonly p5: number;
  readonly p25: number;
  readonly median: number;
  readonly p75: number;
  readonly p95: number;
  readonly max: number;
  /** The bins are equally wide and span the 1st to the 99th percentile. Values beyond go into the end bins. */
  readonly histogram: readonly { readonly from: number; readonly to: number; readonly share: number }[];
}

/** Counts whole numbers, rounded to four significant digits so that its size stays bounded. */
export class Distribution {
  readonly counts = new Map<number, number>();

  add(value: number, times = 1): void {
    const kept = Math.abs(value) < 10_000 ? value : Number(value.toPrecision(4));
    this.counts.set(kept, (this.counts.get(kept) ?? 0) + times);
  }

  spread(): Spread | null {
    const sorted = [...this.counts].sort(([a], [b]) => a - b);
    const total = sorted.reduce((sum, [, count]) => sum + count, 0);
    if (total === 0) return null;
    const quantile = (share: number): number => {
      let left = share * total;
      const found = sorted.find(([, count]) => {
        left -= count;
        return left <= 0;
      });
      return found?.[0] ?? 0;
    };
    const start = quantile(0.01);
    const span = quantile(0.99) - start + 1;
    const width = Math.ceil(span / BINS);
    const counts: number[] = Array(Math.ceil(span / width)).fill(0);
    for (const [value, count] of sorted) {
      const bin = Math.max(0, Math.min(counts.length - 1, Math.floor((value - start) / width)));
      counts[bin] = (counts[bin] ?? 0) + count;
    }
    return {
      min: quantile(0),
      p5: quantile(0.05),
      p25: quantile(0.25),
      median: quantile(0.5),
      p75: quantile(0.75),
      p95: quantile(0.95),
      max: quantile(1),
      histogram: counts.map((count, bin) => ({
        from: start + bin * width,
        to: start + (bin + 1) * width - 1,
        share: count / total,
      })),
    };
  }
}
