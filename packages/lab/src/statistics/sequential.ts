import type { Estimate, Sums } from "./intervals.ts";

/**
 * These are confidence sequences: 95% intervals that hold the true value at every sample size at once. A caller may
 * therefore look after each sample and stop when it likes, which would make an ordinary interval wrong far more often
 * than one time in twenty. The price is an interval about twice as wide.
 *
 * A mean is ruled out by betting against it. If it were the true mean, staking a fixed share of one's capital on each
 * sample being higher would be a fair game, and a fair game multiplies capital by 40 at most one time in 40, however
 * long it is played (Ville's inequality). The samples must be independent and bounded, and may have any distribution.
 */

/** The least and the most that a sample can be. It must be known before the samples are seen. */
export type Range = readonly [least: number, most: number];

/** The capital is split evenly between these stakes and no stake. Large ones win early, and small ones in the end. */
const STAKES = Array.from({ length: 9 }, (_, index) => 0.8 / 2 ** index);
const SPLIT = Math.log(STAKES.length + 1);
/** This is the chance that an interval is ever wrong, unless the caller gives another. */
const RISK = 0.05;
/** Two groups may supply the evidence in any proportion, and the proportions are searched in this many steps. */
const STEPS = 24;

/** Evidence is the logarithm of how much the capital grew. Each end of an interval takes half of the risk. */
function evidenceFor(risk: number): number {
  return Math.log(2 / risk);
}

/** Returns how far the mean must lie from `edge`, which is one end of the range, given this much evidence. */
function leastDistance({ n, y, yy }: Sums, edge: number, evidence: number): number {
  const sum = Math.abs(y - n * edge);
  const squares = yy - 2 * edge * y + n * edge * edge;
  let distance = 0;
  for (const stake of STAKES) {
    // For every x of -1 or more, log(1 + stake × x) is at least stake × x - drag × x². That bounds the capital by the
    // sums alone, and setting the bound equal to the evidence gives a quadratic in the distance.
    const drag = -Math.log1p(-stake) - stake;
    const needed = evidence + n * (stake + drag);
    const half = (sum * (stake + 2 * drag)) / 2;
    const discriminant = half * half - needed * drag * squares;
    if (discriminant >= 0) distance = Math.max(distance, (half + Math.sqrt(discriminant)) / needed);
  }
  return distance;
}

function meanWithin(sums: Sums, [least, most]: Range, evidence: number): Estimate {
  return {
    value: sums.n === 0 ? 0 : sums.y / sums.n,
    low: least + leastDistance(sums, least, evidence),
    high: most - leastDistance(sums, most, evidence),
  };
}

/** Estimates a mean. For a paired difference, each sample is one pair's difference, and `range` bounds that. */
export function sequentialMean(sums: Sums, range: Range, risk = RISK): Estimate {
  return meanWithin(sums, range, evidenceFor(risk) + SPLIT);
}

/** Estimates the mean of `one` minus that of `other`. The groups are independent, and may grow at different rates. */
export function sequentialDifference(one: Sums, other: Sums, range: Range, risk = RISK): Estimate {
  const step = (evidenceFor(risk) + 2 * SPLIT) / STEPS;
  let difference = { value: 0, low: Infinity, high: -Infinity };
  for (let taken = 0; taken < STEPS; taken++) {
    // Both shares of the evidence are rounded up to a whole step, so the proportions between steps are covered too.
    const first = meanWithin(one, range, (taken + 1) * step);
    const second = meanWithin(other, range, (STEPS - taken) * step);
    difference = {
      value: first.value - second.value,
      low: Math.min(difference.low, first.low - second.high),
      high: Math.max(difference.high, first.high - second.low),
    };
  }
  return difference;
}

/** Returns the sums of `total` samples of which `hits` are 1 and the rest are 0. Their mean is a share. */
export function shareSums(hits: number, total: number): Sums {
  return { n: total, x: total, xx: total, y: hits, xy: hits, yy: hits };
}
