/** Chances are counted in hundredths of a percent, so this is certainty. */
export const CERTAIN = 10_000;

/** Supplies random draws. It may be a stream, a script, or an enumeration of every outcome. */
export interface Draws {
  /** Returns a whole number from 0 to `count - 1`, each equally likely. `count` is at most 2^32. */
  below(count: number): number;
  /** Returns true in `chances` cases out of `cases`, which is `CERTAIN` by default. */
  hits(chances: number, cases?: number): boolean;
}

/** Turns random bytes into unbiased draws, by rejecting the values past the last whole multiple. */
export abstract class ByteDraws implements Draws {
  abstract byte(): number;

  below(count: number): number {
    if (!(count >= 1 && count <= 0x100)) return this.belowWide(count);
    // Every roll takes this path, so it uses only one byte and small integers for speed.
    for (;;) {
      const value = this.byte();
      const drawn = value % count;
      if (value - drawn + count <= 0x100) return drawn;
    }
  }

  private belowWide(count: number): number {
    if (!(count >= 1 && count <= 0x1_0000_0000)) throw new RangeError(`Cannot draw one of ${count} things.`);
    const range = count <= 0x1_0000 ? 0x1_0000 : 0x1_0000_0000;
    for (;;) {
      let value = this.byte();
      for (let reach = 0x100; reach < range; reach *= 0x100) value = value * 0x100 + this.byte();
      const drawn = value % count;
      if (value - drawn + count <= range) return drawn;
    }
  }

  hits(chances: number, cases: number = CERTAIN): boolean {
    return this.below(cases) < chances;
  }
}

/** Picks an index with one draw, in proportion to whole-number weights that are not all zero. */
export function drawWeighted(weights: readonly number[], draws: Draws): number {
  let left = draws.below(weights.reduce((sum, weight) => sum + weight, 0));
  return weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
}
