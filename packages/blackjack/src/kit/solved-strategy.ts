import { BLACKJACK, type Reading } from "../round/count.ts";
import { dealerDraws } from "../round/play.ts";
import type { Terms } from "../round/terms.ts";
import type { Options, Play } from "./basic-strategy.ts";

/** An ace is 1 here, and counts 10 more where that fits. */
const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const chanceOf = (value: number): number => (value === 10 ? 4 : 1) / 13;

/** Returns the mean of something over the next card. */
function overNextCard(worth: (value: number) => number): number {
  return VALUES.reduce((sum, value) => sum + chanceOf(value) * worth(value), 0);
}

function readingOf(low: number, ace: boolean, limit: number): Reading {
  const soft = ace && low + 10 <= limit;
  const total = soft ? low + 10 : low;
  return { counted: total, total, soft, limit, natural: false };
}

/** Returns a function that works each hand's answer out once. */
function remembering<T>(answer: (low: number, ace: boolean) => T): typeof answer {
  const known: T[] = [];
  return (low, ace) => {
    const key = 2 * low + Number(ace);
    known[key] ??= answer(low, ace);
    return known[key];
  };
}

/** Works out what each play is worth, in stakes, against one up card. The dealer is known not to have a natural. */
class Prospects {
  private readonly terms: Terms;
  private readonly limit: number;
  private readonly upcard: number;

  constructor(terms: Terms, limit: number, upcard: number) {
    this.terms = terms;
    this.limit = limit;
    this.upcard = upcard;
  }

  readonly stand = remembering((low, ace): number => {
    const { terms, upcard } = this;
    const { total } = readingOf(low, ace, this.limit);
    if (total > this.limit) return -1;
    const against = remembering((dealerLow, dealerAce): number => {
      const dealer = readingOf(dealerLow, dealerAce, BLACKJACK);
      if (dealerDraws(dealer, terms)) return overNextCard((card) => against(dealerLow + card, dealerAce || card === 1));
      return dealer.total > BLACKJACK ? 1 : Math.sign(total - dealer.total);
    });
    const natural = upcard === 1 || upcard === 10 ? 11 - upcard : 0;
    const worth = overNextCard((hole) => (hole === natural ? 0 : against(upcard + hole, upcard === 1 || hole === 1)));
    return worth / (natural ? 1 - chanceOf(natural) : 1);
  });

  readonly hit = remembering((low, ace): number =>
    overNextCard((card) => this.hitOrStand(low + card, ace || card === 1)),
  );

  readonly double = remembering(
    (low, ace): number =>
      this.terms.doubleMultiplier * overNextCard((card) => this.stand(low + card, ace || card === 1)),
  );

  /** This leaves out splitting again, which seldom changes whether to split at all. */
  readonly split = remembering((value, ace): number => {
    const { hitSplitAces, doubleAfterSplit, doubleOn } = this.terms;
    const half = overNextCard((card) => {
      const hand = [value + card, ace || card === 1] as const;
      if (ace && !hitSplitAces) return this.stand(...hand);
      const { total } = readingOf(...hand, this.limit);
      const inRange = {
        any: true,
        "9-11": total >= 9 && total <= 11,
        "10-11": total >= 10 && total <= 11,
        none: false,
      };
      return Math.max(this.hitOrStand(...hand), doubleAfterSplit && inRange[doubleOn] ? this.double(...hand) : -1);
    });
    return 2 * half;
  });

  private hitOrStand(low: number, ace: boolean): number {
    const canHit = readingOf(low, ace, this.limit).total < this.limit;
    return Math.max(this.stand(low, ace), canHit ? this.hit(low, ace) : -1);
  }
}

export interface Decision extends Options {
  readonly hit: boolean;
}

/**
 * Holds the basic strategy for any terms. It is solved for an endless shoe, which costs a player of eight decks about a
 * thousandth of a percent.
 */
export class SolvedStrategy {
  readonly insures: boolean;
  private readonly terms: Terms;
  private readonly prospects = new Map<number, Prospects>();

  constructor(terms: Terms) {
    this.terms = terms;
    this.insures = (terms.insurancePays + 1) * chanceOf(10) > 1;
  }

  /** `first` is the value of the hand's first card, and matters only if the hand may be split. An ace is 11. */
  play({ total, soft, limit }: Reading, first: number, upcard: number, may: Decision): Play {
    const key = 12 * limit + upcard;
    const prospects = this.prospects.get(key) ?? new Prospects(this.terms, limit, upcard === 11 ? 1 : upcard);
    this.prospects.set(key, prospects);
    const low = soft ? Math.max(1, total - 10) : total;
    let best: Play = "STAND";
    let most = prospects.stand(low, soft);
    const consider = (play: Play, worth: number): void => {
      if (worth > most) [best, most] = [play, worth];
    };
    if (may.hit) consider("HIT", prospects.hit(low, soft));
    if (may.double) consider("DOUBLE", prospects.double(low, soft));
    if (may.split) consider("SPLIT", prospects.split(first === 11 ? 1 : first, first === 11));
    if (may.surrender) consider("SURRENDER", this.terms.surrenderRate / 100 - 1);
    return best;
  }
}
