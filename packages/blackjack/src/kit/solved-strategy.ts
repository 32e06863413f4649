import { type CardCode, pipsOf } from "../round/cards.ts";
import { BLACKJACK, type Reading } from "../round/count.ts";
import { activeHand, type PublicRound } from "../round/hand.ts";
import { cannotDouble, cannotHit, cannotSplit, cannotSurrender } from "../round/legality.ts";
import { dealerDraws } from "../round/play.ts";
import type { Terms } from "../round/terms.ts";
import type { Rates } from "../state.ts";

export type Play = "HIT" | "STAND" | "DOUBLE" | "SPLIT" | "SURRENDER";

/** Says which plays are allowed besides standing. */
export interface Options {
  readonly hit: boolean;
  readonly double: boolean;
  readonly split: boolean;
  readonly surrender: boolean;
}

/** These are the dealer's cards and the shoe's next one, as far as the player has seen them. */
export interface SeenCards {
  readonly upcard?: CardCode | null | undefined;
  readonly hole?: CardCode | null | undefined;
  readonly next?: CardCode | null | undefined;
}

/** This is all that the choice of a play rests on. */
export interface Sight {
  readonly reading: Pick<Reading, "total" | "soft" | "limit">;
  /** The hand's first card matters only if the hand may be split. */
  readonly first: CardCode;
  readonly may: Options;
  readonly seen: SeenCards;
  readonly rates: Rates;
}

/** Returns what a player sees of a round's active hand. They double or split only if they `mayRaise`. */
export function sightOf(round: PublicRound, terms: Terms, seen: SeenCards, rates: Rates, mayRaise: boolean): Sight {
  const { cards, reading } = activeHand(round);
  const may = {
    hit: !cannotHit(round, terms),
    double: mayRaise && !cannotDouble(round, terms),
    split: mayRaise && !cannotSplit(round, terms),
    surrender: !cannotSurrender(round, terms),
  };
  return { reading, first: cards[0] as CardCode, may, seen, rates };
}

/** An ace is 1 here, and counts 10 more where that fits. */
export const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** Gives the chance that a card has a value. */
export type Chances = (value: number) => number;
export const USUAL_CHANCES: Chances = (value) => (value === 10 ? 4 : 1) / 13;

/** Odds are played as the nearest power of this number, from half to twenty. */
const ODDS_SPACING = 1.25;

/** A card that has not been seen has the value 0. */
export function lowValue(card: CardCode | null | undefined): number {
  const pips = card ? pipsOf(card) : 0;
  return pips === 11 ? 1 : pips;
}

const makeNatural = (one: number, other: number): boolean => one + other === 11 && (one === 1 || other === 1);

function readingOf(low: number, ace: boolean, limit: number): Reading {
  const soft = ace && low + 10 <= limit;
  const total = soft ? low + 10 : low;
  return { counted: total, total, soft, limit, natural: false };
}

/** Returns a function that works each hand's answer out once. */
function remembering(answer: (low: number, ace: boolean) => number): typeof answer {
  const known: number[] = [];
  return (low, ace) => {
    const key = 2 * low + Number(ace);
    known[key] ??= answer(low, ace);
    return known[key];
  };
}

interface Position {
  readonly terms: Terms;
  readonly chances: Chances;
  /** A win pays this many times what a loss costs. */
  readonly odds: number;
  readonly limit: number;
  readonly upcard: number;
  readonly hole: number;
}

/** Works out what each play is worth, in stakes, against one start of the dealer's, which is known to be no natural. */
class Prospects {
  private readonly position: Position;

  constructor(position: Position) {
    this.position = position;
  }

  /** Returns the mean of something over a card, or its worth for that card if its value is `known`. */
  over(known: number, worth: (value: number) => number): number {
    if (known) return worth(known);
    let mean = 0;
    for (const value of VALUES) mean += this.position.chances(value) * worth(value);
    return mean;
  }

  private readonly standOn = remembering((total): number => {
    const { terms, odds, upcard, hole } = this.position;
    const against = remembering((low, ace): number => {
      const dealer = readingOf(low, ace, BLACKJACK);
      if (dealerDraws(dealer, terms)) return this.over(0, (card) => against(low + card, ace || card === 1));
      return dealer.total > BLACKJACK || dealer.total < total ? odds : Math.sign(total - dealer.total);
    });
    const overStarts = (worth: typeof against): number =>
      this.over(upcard, (up) =>
        this.over(hole, (down) => (!hole && makeNatural(up, down) ? 0 : worth(up + down, up === 1 || down === 1))),
      );
    return overStarts(against) / overStarts(() => 1);
  });

  stand(low: number, ace: boolean): number {
    const { limit } = this.position;
    if (low > limit) return -1;
    return this.standOn(ace && low + 10 <= limit ? low + 10 : low, false);
  }

  readonly hit = remembering((low, ace): number =>
    this.over(0, (card) => this.hitOrStand(low + card, ace || card === 1)),
  );

  /** Returns what a hand is worth with exactly one more card, for each unit of its stake. */
  readonly drawOne = remembering((low, ace): number =>
    this.over(0, (card) => this.stand(low + card, ace || card === 1)),
  );

  /** This leaves out splitting again, which seldom changes whether to split at all. */
  readonly split = remembering((value, ace): number => {
    const { terms, limit } = this.position;
    const half = this.over(0, (card) => {
      const hand = [value + card, ace || card === 1] as const;
      if (ace && !terms.hitSplitAces) return this.stand(...hand);
      const { total } = readingOf(...hand, limit);
      const inRange = {
        any: true,
        "9-11": total >= 9 && total <= 11,
        "10-11": total >= 10 && total <= 11,
        none: false,
      };
      const mayDouble = terms.doubleAfterSplit && inRange[terms.doubleOn];
      return Math.max(this.hitOrStand(...hand), mayDouble ? terms.doubleMultiplier * this.drawOne(...hand) : -1);
    });
    return 2 * half;
  });

  hitOrStand(low: number, ace: boolean): number {
    const { limit } = this.position;
    const canHit = readingOf(low, ace, limit).total < limit;
    return Math.max(this.stand(low, ace), canHit ? this.hit(low, ace) : -1);
  }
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
    this.insures = (terms.insurancePays + 1) * USUAL_CHANCES(10) > 1;
  }

  /** The more times a win pays what a loss costs, which are the `odds`, the more it is worth doubling and splitting. */
  play({ reading: { total, soft, limit }, first, may, seen, rates }: Sight, odds = 1): Play {
    const prospects = this.prospectsFor(limit, odds, lowValue(seen.upcard), lowValue(seen.hole));
    const low = soft ? Math.max(1, total - 10) : total;
    const next = lowValue(seen.next);
    const ace = soft || next === 1;
    let best: Play = "STAND";
    let most = prospects.stand(low, soft);
    const consider = (play: Play, worth: number): void => {
      if (worth > most) [best, most] = [play, worth];
    };
    if (may.hit) consider("HIT", next ? prospects.hitOrStand(low + next, ace) : prospects.hit(low, soft));
    if (may.double)
      consider(
        "DOUBLE",
        rates.doubleMultiplier * (next ? prospects.stand(low + next, ace) : prospects.drawOne(low, soft)),
      );
    if (may.split) consider("SPLIT", prospects.split(lowValue(first), lowValue(first) === 1));
    if (may.surrender) consider("SURRENDER", rates.surrenderRate / 100 - 1);
    return best;
  }

  private prospectsFor(limit: number, odds: number, upcard: number, hole: number): Prospects {
    const power = odds === 1 ? 0 : Math.round(Math.log(Math.min(20, Math.max(0.5, odds))) / Math.log(ODDS_SPACING));
    const key = ((power * 32 + limit) * 11 + upcard) * 11 + hole;
    let prospects = this.prospects.get(key);
    if (!prospects) {
      const { terms } = this;
      prospects = new Prospects({ terms, chances: USUAL_CHANCES, odds: ODDS_SPACING ** power, limit, upcard, hole });
      this.prospects.set(key, prospects);
    }
    return prospects;
  }
}

/** Returns what a round gains in the mean, in stakes, from any endless shoe, for a player who only hits and stands. */
export function roundWorth(terms: Terms, chances: Chances, odds: number): number {
  let worth = 0;
  for (const upcard of VALUES) {
    const prospects = new Prospects({ terms, chances, odds, limit: BLACKJACK, upcard, hole: 0 });
    const beaten = prospects.over(0, (hole) => Number(makeNatural(upcard, hole)));
    const handWorth = (one: number, other: number): number =>
      makeNatural(one, other)
        ? (1 - beaten) * odds * terms.naturalPays
        : (1 - beaten) * prospects.hitOrStand(one + other, one === 1 || other === 1) - beaten;
    worth += chances(upcard) * prospects.over(0, (one) => prospects.over(0, (other) => handWorth(one, other)));
  }
  return worth;
}
