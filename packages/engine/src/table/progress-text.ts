import { countOf } from "../catalog/card-text.ts";

/** A game's words for one stage of a run and for one play, such as "ante" and "roll". */
export interface RunWords {
  readonly stage: string;
  readonly play: string;
}

/** Says what a run is ranked by, as in "Cleared 3 antes in 41 rolls". */
export function progressText(
  words: RunWords,
  run: { readonly cleared: number; readonly playsToClear: number },
): string {
  if (run.cleared === 0) return `Cleared no ${words.stage}s`;
  return `Cleared ${countOf(run.cleared, words.stage)} in ${countOf(run.playsToClear, words.play)}`;
}
