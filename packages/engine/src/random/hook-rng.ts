import { BoxmanError } from "../refusal.ts";
import { CERTAIN, type Draws } from "./draws.ts";

/** A hook may make at most this many draws in one call. */
export const MAX_DRAWS = 16;
/** Luck is a percentage, and this value leaves chances as they are. */
export const NO_LUCK = 100;
const WIDEST_RANGE = 1_000_000;

/** This is a hook's only source of randomness. One call of a hook may draw 16 times at most. */
export interface Rng {
  /**
   * Returns a whole number from `min` to `max`, both included.
   * @example const face = rng.int(1, 6);
   */
  int(min: number, max: number): number;
  /**
   * Returns true `percent` times in a hundred, scaled by the owner's luck.
   * @example if (rng.chance(knobs.odds)) return expire();
   */
  chance(percent: number): boolean;
  /**
   * Returns one of the items, each equally likely.
   * @example const number = rng.pick([4, 5, 6, 8, 9, 10]);
   */
  pick<T>(items: readonly T[]): T;
}

/** Scales a percentage by luck, and returns it in hundredths of a percent. */
export function luckyChances(percent: number, luck: number): number {
  return Math.max(0, Math.min(CERTAIN, Math.round(percent * luck)));
}

/** Gives hooks an `Rng` that takes from some draws, and limits how often each call may draw. */
export class HookDraws {
  readonly rng: Rng;
  private left = 0;
  private cap = 0;
  private luck = NO_LUCK;

  constructor(draws: Draws) {
    const int = (min: number, max: number): number => {
      if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || max < min || max - min >= WIDEST_RANGE) {
        throw invalid(`rng.int(${min}, ${max}) needs whole numbers in order, under a million apart.`);
      }
      this.spend();
      return min + draws.below(max - min + 1);
    };
    this.rng = {
      int,
      chance: (percent) => {
        if (!Number.isFinite(percent)) throw invalid(`rng.chance(${percent}) needs a percentage.`);
        this.spend();
        return draws.hits(luckyChances(percent, this.luck));
      },
      pick: <T>(items: readonly T[]): T => {
        if (items.length === 0) throw invalid("rng.pick needs at least one item.");
        return items[int(0, items.length - 1)] as T;
      },
    };
  }

  /** Prepares the `Rng` for one call of a hook. */
  begin(luck: number, cap: number = MAX_DRAWS): Rng {
    this.left = cap;
    this.cap = cap;
    this.luck = luck;
    return this.rng;
  }

  private spend(): void {
    if (this.left-- > 0) return;
    const rule = this.cap === 0 ? "This hook may not draw from rng." : `A hook may draw ${this.cap} times in a call.`;
    throw new BoxmanError("TOO_MANY_DRAWS", rule);
  }
}

function invalid(message: string): BoxmanError {
  return new BoxmanError("INVALID_DRAW", message);
}
