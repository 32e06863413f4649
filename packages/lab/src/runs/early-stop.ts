import { type Estimate, ratio, type Sums } from "../statistics/intervals.ts";
import { sequentialMean } from "../statistics/sequential.ts";

/** A comparison plays at least this many runs, so that its other figures are worth showing. */
const FEWEST_RUNS = 200;
/** A change in win rate of less than this counts as none. */
const NEGLIGIBLE = 0.02;
/**
 * An interval may be wrong one time in twenty. All the early looks together take this much of that risk. The look at
 * the last run takes the other 4%, which makes its interval this many times as wide as an ordinary one.
 */
const EARLY_RISK = 0.01;
const LAST_LOOK_WIDENING = 1.048;

/** Says why a comparison stopped before its last run: the win rates differ, or are within `within` of each other. */
export type EarlyStop = { readonly because: "differs" } | { readonly because: "alike"; readonly within: number };

/** Estimates the change in win rate from each pair's difference, in a comparison of at most `runs` that may stop early. */
export function watchedChange(gaps: Sums, runs: number): Estimate {
  if (runs <= FEWEST_RUNS) return ratio(gaps);
  if (gaps.n < runs) return sequentialMean(gaps, [-1, 1], EARLY_RISK);
  const { value, high } = ratio(gaps);
  const reach = (high - value) * LAST_LOOK_WIDENING;
  return { value, low: value - reach, high: value + reach };
}

/** Returns the reason to stop now, if the change in win rate is already clear. */
export function reasonToStop(gaps: Sums, runs: number): EarlyStop | undefined {
  if (gaps.n < FEWEST_RUNS || gaps.n >= runs) return undefined;
  const { low, high } = watchedChange(gaps, runs);
  if (low > 0 || high < 0) return { because: "differs" };
  return low > -NEGLIGIBLE && high < NEGLIGIBLE ? { because: "alike", within: NEGLIGIBLE } : undefined;
}
