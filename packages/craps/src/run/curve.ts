import { hundredths, MAX_MONEY } from "@boxman/engine";

/** Returns `first × multiplier^steps`, computed exactly, rounded down and capped at `MAX_MONEY`. */
export function grown(first: number, multiplier: number, steps: number): number {
  if (multiplier === 1 || steps <= 0) return first;
  const power = BigInt(steps);
  return Math.min(MAX_MONEY, Number((BigInt(first) * BigInt(hundredths(multiplier)) ** power) / 100n ** power));
}
