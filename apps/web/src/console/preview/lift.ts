import type { Estimate } from "../parts/format.ts";

type Lift = Estimate | null | undefined;

/** Strongest or weakest first, by the cautious end of the interval, so that a product taken twice by luck does not lead. */
export function byLift(a: Lift, b: Lift, weakest = false): number {
  if (!a || !b) return Number(!a) - Number(!b);
  return weakest ? a.high - b.high : b.low - a.low;
}

/** How far from 0 a scale must go to hold some lifts' intervals. */
export function reachOf(lifts: readonly Lift[]): number {
  return Math.max(0.1, ...lifts.flatMap((lift) => [-(lift?.low ?? 0), lift?.high ?? 0]));
}
