import type { Estimate } from "../parts/format.ts";

type Lift = Estimate | null | undefined;

/** Compares lifts by the cautious end of their intervals, so that a product with two lucky runs does not come first. */
export function byLift(a: Lift, b: Lift, weakest = false): number {
  if (!a || !b) return Number(!a) - Number(!b);
  return weakest ? a.high - b.high : b.low - a.low;
}

/** Returns how far from 0 a scale must reach to hold the intervals of these lifts. */
export function reachOf(lifts: readonly Lift[]): number {
  return Math.max(0.1, ...lifts.flatMap((lift) => [-(lift?.low ?? 0), lift?.high ?? 0]));
}
