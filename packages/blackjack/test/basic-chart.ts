import type { Options, Play } from "../src/kit/solved-strategy.ts";

/** Maps the value of a pair's cards to the lowest and highest up card to split against. An ace is 11. */
const SPLITS: Readonly<Record<number, readonly [number, number]>> = {
  2: [2, 7],
  3: [2, 7],
  4: [5, 6],
  6: [2, 6],
  7: [2, 7],
  8: [2, 11],
  9: [2, 9],
  11: [2, 11],
};
const HARD_DOUBLES: typeof SPLITS = { 9: [3, 6], 10: [2, 9], 11: [2, 10] };
const SOFT_DOUBLES: typeof SPLITS = { 13: [5, 6], 14: [5, 6], 15: [4, 6], 16: [4, 6], 17: [3, 6], 18: [3, 6] };

function against(range: readonly [number, number] | undefined, upcard: number): boolean {
  return range !== undefined && upcard >= range[0] && upcard <= range[1];
}

/**
 * Returns the basic strategy play for four to eight decks, where the dealer stands on soft 17 and a split hand may
 * double. `first` is the value of the hand's first card, which matters only if the hand may be split.
 */
export function basicPlay(total: number, soft: boolean, first: number, upcard: number, may: Options): Play {
  if (may.split && against(SPLITS[first], upcard) && !(first === 9 && upcard === 7)) return "SPLIT";
  if (may.double && against((soft ? SOFT_DOUBLES : HARD_DOUBLES)[total], upcard)) return "DOUBLE";
  if (soft) return total > 18 || (total === 18 && upcard <= 8) ? "STAND" : "HIT";
  if (may.surrender && ((total === 16 && upcard >= 9) || (total === 15 && upcard === 10))) return "SURRENDER";
  if (total >= 17) return "STAND";
  return upcard <= 6 && (total > 12 || (total === 12 && upcard >= 4)) ? "STAND" : "HIT";
}
