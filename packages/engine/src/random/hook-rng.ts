import { BoxmanError } from "../refusal.ts";
import { CERTAIN, type Draws } from "./draws.ts";

/** A hook may make at most this many draws in one call. */
export const MAX_DRAWS = 16;
/** Luck is a percentage, and this value leaves chances as they are. */
export const NO_LUCK = 100;
const WIDEST_RANGE = 1_000_000;
/** This is more than the bets that one roll can settle. */
const MOST_ITEMS = 128;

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
   * Returns true once in so many times, exactly, scaled by the owner's luck.
   * @example if (rng.oneIn(knobs.odds)) return expire();
   */
  oneIn(times: number): boolean;
  /**
   * Makes a separate draw for each of up to 128 items, and counts as only one of the call's 16 draws.
   * @example const lucky = rng.each(events).chance(knobs.odds); // lucky[0] is for events[0]
   */
  each(items: { readonly length: number }): RngEach;
  /**
   * Returns one of the items, each equally likely.
   * @example const number = rng.pick([4, 5, 6, 8, 9, 10]);
   */
  pick<T>(items: readonly T[]): T;
}

/** These draws work as those of `Rng` do, but return a list with one result for each item. */
export interface RngEach {
  int(min: number, max: number): number[];
  chance(percent: number): boolean[];
  oneIn(times: number): boolean[];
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
  private readonly draws: Draws;

  constructor(draws: Draws) {
    this.draws = draws;
    this.rng = {
      int: (min, max) => this.spend().int(min, max),
      chance: (percent) => this.spend().chance(percent),
      oneIn: (times) => this.spend().oneIn(times),
      each: ({ length }) => ({
        int: (min, max) => this.spend().repeat(length, () => this.int(min, max)),
        chance: (percent) => this.spend().repeat(length, () => this.chance(percent)),
        oneIn: (times) => this.spend().repeat(length, () => this.oneIn(times)),
      }),
      pick: <T>(items: readonly T[]): T => {
        if (items.length === 0) throw invalid("rng.pick needs at least one item.");
        return items[this.spend().int(0, items.length - 1)] as T;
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

  /** Counts one draw against the call's limit. */
  private spend(): this {
    if (this.left-- > 0) return this;
    const limit = `A hook may draw ${this.cap} times in a call. To draw for each item of a list, use rng.each.`;
    throw new BoxmanError("TOO_MANY_DRAWS", this.cap === 0 ? "This hook may not draw from rng." : limit);
  }

  private int(min: number, max: number): number {
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || max < min || max - min >= WIDEST_RANGE) {
      throw invalid(`rng.int(${min}, ${max}) needs whole numbers in order, under a million apart.`);
    }
    return min + this.draws.below(max - min + 1);
  }

  private chance(percent: number): boolean {
    if (!Number.isFinite(percent)) throw invalid(`rng.chance(${percent}) needs a percentage.`);
    return this.draws.hits(luckyChances(percent, this.luck));
  }

  private oneIn(times: number): boolean {
    if (!Number.isInteger(times) || times < 1 || times > WIDEST_RANGE) {
      throw invalid(`rng.oneIn(${times}) needs a whole number from 1 to a million.`);
    }
    const cases = times * NO_LUCK;
    return this.draws.hits(Math.min(cases, this.luck), cases);
  }

  private repeat<T>(count: number, draw: () => T): T[] {
    if (!(count >= 0 && count <= MOST_ITEMS)) throw invalid(`rng.each takes a list of up to ${MOST_ITEMS} items.`);
    return Array.from({ length: count }, draw);
  }
}

function invalid(message: string): BoxmanError {
  return new BoxmanError("INVALID_DRAW", message);
}
