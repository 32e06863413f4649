const Z = 1.959964;

/** A figure with its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/**
 * Returns the 97.5% quantile of Student's t. It is exact for one or two degrees of freedom. Above that it uses a series
 * expansion about the normal quantile.
 */
function tQuantile(freedom: number): number {
  if (freedom <= 2) return freedom === 1 ? 12.7062 : 4.3027;
  const terms = [
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
  ];
  return terms.reduce((sum, term, power) => sum + term / freedom ** (power + 1), Z);
}

/** Returns `hits / total` with Wilson's interval, which stays accurate near 0 and 1. */
export function proportion(hits: number, total: number): Estimate {
  if (total === 0) return { value: 0, low: 0, high: 1 };
  const centre = (hits + Z ** 2 / 2) / (total + Z ** 2);
  const reach = (Z * Math.sqrt((hits * (total - hits)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  return { value: hits / total, low: hits === 0 ? 0 : centre - reach, high: hits === total ? 1 : centre + reach };
}

/**
 * Holds the running sums of independent samples, as plain data. A sample is an amount `y` gained over an extent `x`.
 */
export interface Sums {
  n: number;
  x: number;
  y: number;
  xx: number;
  xy: number;
  yy: number;
}

export function noSums(): Sums {
  return { n: 0, x: 0, y: 0, xx: 0, xy: 0, yy: 0 };
}

export function addSample(sums: Sums, y: number, x = 1): void {
  sums.n++;
  sums.x += x;
  sums.y += y;
  sums.xx += x * x;
  sums.xy += x * y;
  sums.yy += y * y;
}

export function addSums(sums: Sums, more: Sums): void {
  for (const key of ["n", "x", "y", "xx", "xy", "yy"] as const) sums[key] += more[key];
}

/** Estimates `y` per unit of `x`, which is the mean if every `x` is 1. With one sample, the interval is infinite. */
export function ratio({ n, x, y, xx, xy, yy }: Sums): Estimate {
  const value = x === 0 ? 0 : y / x;
  if (n < 2 || x === 0) return { value, low: -Infinity, high: Infinity };
  const residuals = Math.max(0, yy - 2 * value * xy + value * value * xx);
  const reach = (tQuantile(n - 1) * Math.sqrt((residuals * n) / (n - 1))) / x;
  return { value, low: value - reach, high: value + reach };
}
