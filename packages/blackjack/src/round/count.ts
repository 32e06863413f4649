import { type CardCode, DECK, faceOf, pips, type Rank } from "./cards.ts";

export const BLACKJACK = 21;
/** Totals are worked out as the bits of one small integer, which holds no more than this. */
export const HIGHEST_LIMIT = 30;
export const LOWEST_LIMIT = 17;
export const HIGHEST_CARD = 11;

/** All that a card may count as: `[1, 11]` for an ace. */
export type CardValues = readonly number[];

/** How one side of the table counts its cards. */
export interface Counting {
  readonly values: ReadonlyMap<CardCode, CardValues>;
  readonly limit: number;
}

/** What a hand amounts to. It is bust when `total` is over `limit`. */
export interface Reading {
  /** What its cards add up to. */
  readonly counted: number;
  /** What it is recognised as, which is what it plays as. */
  readonly total: number;
  /** A card in it could still count for less. */
  readonly soft: boolean;
  readonly limit: number;
  readonly natural: boolean;
}

export function classicValues(rank: Rank): CardValues {
  return rank === "A" ? [1, 11] : [pips(rank)];
}

export const CLASSIC_COUNTING: Counting = {
  values: new Map(DECK.map((card) => [card, classicValues(faceOf(card).rank)])),
  limit: BLACKJACK,
};

/** The highest total that the cards can make within the limit, or their lowest if there is none. */
export function readCards(cards: readonly CardCode[], { values, limit }: Counting, split = false): Reading {
  const withinLimit = 0x7fff_ffff >> (HIGHEST_LIMIT - limit);
  // Bit n is set while the cards so far can make n.
  let reachable = 1;
  let lowest = 0;
  for (const card of cards) {
    let widened = 0;
    let least = HIGHEST_CARD;
    for (const value of values.get(card) as CardValues) {
      widened |= reachable << value;
      if (value < least) least = value;
    }
    reachable = widened & withinLimit;
    lowest += least;
  }
  const total = reachable === 0 ? lowest : 31 - Math.clz32(reachable);
  const natural = total === BLACKJACK && total <= limit && cards.length === 2 && !split;
  return { counted: total, total, soft: total > lowest, limit, natural };
}

export function isBust({ total, limit }: Reading): boolean {
  return total > limit;
}

/** A reading as a dealer would call it: "soft 17", "22 as 21", "24, bust". */
export function readingText(reading: Reading): string {
  const { counted, total, soft, natural } = reading;
  if (natural) return "Blackjack";
  if (isBust(reading)) return `${total}, bust`;
  return counted === total ? `${soft ? "soft " : ""}${total}` : `${counted} as ${total}`;
}
