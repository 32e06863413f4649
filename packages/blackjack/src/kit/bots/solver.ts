import { remembered } from "@boxman/engine/kit";
import type { Options, Play } from "../basic-strategy.ts";

/** This is all that the choice of a play rests on. Cards are given by their value, with 11 for an ace. */
export interface Sight {
  readonly total: number;
  readonly soft: boolean;
  readonly limit: number;
  readonly first: number;
  /** These are null unless the player has seen them. */
  readonly upcard: number | null;
  readonly hole: number | null;
  readonly next: number | null;
  readonly may: Options & { readonly hit: boolean };
  readonly doubleMultiplier: number;
  /** Surrender loses this share of the stake. */
  readonly surrenderCost: number;
}

const VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const DEALER_STANDS = 17;
const DEALER_LIMIT = 21;
const ACE = 11;

const chanceOf = (value: number): number => (value === 10 ? 4 / 13 : 1 / 13);
const average = (worth: (value: number) => number): number =>
  VALUES.reduce((sum, value) => sum + chanceOf(value) * worth(value), 0);

function plus(total: number, soft: boolean, value: number, limit: number): [total: number, soft: boolean] {
  let aces = Number(soft) + Number(value === ACE);
  let sum = total + value;
  for (; sum > limit && aces > 0; aces--) sum -= 10;
  return [sum, aces > 0];
}

/**
 * Finds the best play against one start of the dealer's, from an endless shoe, when a win pays `odds` times what a loss
 * costs. At even odds that is basic strategy. The better a win pays, the more it is worth doubling and splitting.
 */
class Solver {
  private readonly limit: number;
  private readonly odds: number;
  /** Lists the chance that the dealer ends on each total, with a bust at 0. */
  private readonly endings: number[] = Array(DEALER_LIMIT + 1).fill(0);
  private readonly drawn: number[] = [];

  constructor(limit: number, odds: number, upcard: number | null, hole: number | null) {
    this.limit = limit;
    this.odds = odds;
    const chances = new Map<number, number>();
    for (const up of upcard ? [upcard] : VALUES) {
      // The dealer has already looked for a natural.
      for (const down of hole ? [hole] : VALUES.filter((value) => value + up !== DEALER_LIMIT)) {
        const [total, soft] = plus(up, up === ACE, down, DEALER_LIMIT);
        const key = 2 * total + Number(soft);
        chances.set(key, (chances.get(key) ?? 0) + chanceOf(up) * chanceOf(down));
      }
    }
    const all = [...chances.values()].reduce((sum, chance) => sum + chance, 0);
    for (const [key, chance] of chances) this.playDealer(key >> 1, key % 2 === 1, chance / all);
  }

  private playDealer(total: number, soft: boolean, chance: number): void {
    const end = total > DEALER_LIMIT ? 0 : total;
    if (total >= DEALER_STANDS) this.endings[end] = (this.endings[end] as number) + chance;
    else
      for (const value of VALUES) this.playDealer(...plus(total, soft, value, DEALER_LIMIT), chance * chanceOf(value));
  }

  stand(total: number): number {
    if (total > this.limit) return -1;
    return this.endings.reduce(
      (sum, chance, end) => sum + chance * (end < total ? this.odds : end > total ? -1 : 0),
      0,
    );
  }

  /** Returns what a hand is worth with one more card, if it is then hit or stood as well as it can be. */
  after(total: number, soft: boolean, value: number): number {
    const [sum, isSoft] = plus(total, soft, value, this.limit);
    return sum >= this.limit ? this.stand(sum) : Math.max(this.stand(sum), this.hit(sum, isSoft));
  }

  hit(total: number, soft: boolean): number {
    const key = 2 * total + Number(soft);
    this.drawn[key] ??= average((value) => this.after(total, soft, value));
    return this.drawn[key];
  }
}

const solvers = new Map<string, Solver>();

/** Returns the best play, for a player whose wins pay `odds` times what their losses cost. */
export function bestPlay(sight: Sight, odds: number): Play {
  const { total, soft, limit, first, upcard, hole, next, may, doubleMultiplier, surrenderCost } = sight;
  // Odds that are within a quarter of each other are played alike.
  const rounded = 1.25 ** Math.round(Math.log(Math.min(20, Math.max(0.5, odds))) / Math.log(1.25));
  const solver = remembered(
    solvers,
    `${limit} ${rounded} ${upcard} ${hole}`,
    () => new Solver(limit, rounded, upcard, hole),
  );
  const drawing = (worth: (value: number) => number): number => (next ? worth(next) : average(worth));
  let [play, top]: [Play, number] = ["STAND", solver.stand(total)];
  const consider = (other: Play, worth: number): void => {
    if (worth > top) [play, top] = [other, worth];
  };
  if (may.hit) consider("HIT", next ? solver.after(total, soft, next) : solver.hit(total, soft));
  if (may.double)
    consider("DOUBLE", doubleMultiplier * drawing((value) => solver.stand(plus(total, soft, value, limit)[0])));
  if (may.split)
    consider(
      "SPLIT",
      2 *
        (first === ACE ? average((value) => solver.stand(plus(ACE, true, value, limit)[0])) : solver.hit(first, false)),
    );
  if (may.surrender) consider("SURRENDER", -surrenderCost);
  return play;
}
