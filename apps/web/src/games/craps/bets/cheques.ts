import type { CrapsSeatView, CrapsView } from "@boxman/craps";
import { DENOMINATIONS } from "#table/pieces/cheque.tsx";
import type { RackOffer } from "#table/pieces/cheque-rack.tsx";

const RACK_SIZE = 6;
const FREE_PLAY_CHEQUE = 10;

/** A run's cheques are at most 2.5 times apart, so that one press makes about the stake that is wanted. */
const RUN_CHEQUES = [
  ...[1, 5, 10, 25, 50, 100, 250, 500],
  ...[1e3, 1e6, 1e9, 1e12].flatMap((unit) => [1, 2.5, 5, 10, 25, 50, 100, 250, 500].map((value) => value * unit)),
];

export function seriesAt({ run }: CrapsView): readonly number[] {
  return run ? RUN_CHEQUES : DENOMINATIONS;
}

/** A sound stake is at most this share of all that a bettor has. */
export const SOUND_SHARE = 1 / 4;

/**
 * Returns the rack for a bettor. In a run it reaches the maximum bet, or half of their money if that is less, and its
 * cheque is the largest that is a sound stake.
 */
export function rackFor(view: CrapsView, bettor: CrapsSeatView | undefined): RackOffer {
  const { run, limits } = view;
  const wealth = bettor?.wealth ?? 0;
  const max = limits.max ?? Number.POSITIVE_INFINITY;
  const most = Math.min(max, wealth / 2);
  const series = seriesAt(view);
  const top = run ? series.findIndex((value) => value >= most) : series.findLastIndex((value) => value <= most);
  const end = Math.max(RACK_SIZE, top + 1);
  const values = series.slice(end - RACK_SIZE, end);
  return { series, values, usual: run ? Math.min(max, wealth * SOUND_SHARE) : FREE_PLAY_CHEQUE, stage: run?.ante ?? 0 };
}
