import { hundredths, MAX_MONEY } from "@boxman/engine";

/** `first × multiplier^steps`, exactly, rounded down and clipped. */
export function grown(first: number, multiplier: number, steps: number): number {
  if (multiplier === 1 || steps <= 0) return first;
  const power = BigInt(steps);
  return Math.min(MAX_MONEY, Number((BigInt(first) * BigInt(hundredths(multiplier)) ** power) / 100n ** power));
}
