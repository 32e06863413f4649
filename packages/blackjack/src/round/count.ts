import { type CardCode, DECK, faceOf, pips, type Rank, unmarked } from "./cards.ts";

export const BLACKJACK = 21;
/** The limit cannot be higher, because `readCards` keeps the possible totals as the bits of one 31-bit integer. */
export const HIGHEST_LIMIT = 30;
export const LOWEST_LIMIT = 17;
export const HIGHEST_CARD = 11;

/** Lists the values that a card may count as, such as `[1, 11]` for an ace. */
export type CardValues = readonly number[];

/** Says how the player's or the dealer's cards are counted. */
export interface Counting {
  readonly values: ReadonlyMap<CardCode, CardValues>;
  readonly limit: number;
}

/** Holds the result of counting a hand. The hand is bust when `total` is over `limit`. */
export interface Reading {
  /** The cards add up to this. */
  readonly counted: number;
  /** The hand plays as this total. It differs from `counted` only if a `recognition` hook changes it. */
  readonly total: number;
  /** A hand is soft if one of its cards could still count for less. */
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

/** A marked card counts as the same card without its mark, unless it has values of its own. */
export function valuesOf(values: Counting["values"], card: CardCode): CardValues {
  return values.get(card) ?? (values.get(unmarked(card)) as CardValues);
}

/** Counts cards as the highest total that they can make within the limit, or as their lowest total if they bust. */
export function readCards(cards: readonly CardCode[], { values, limit }: Counting, split = false): Reading {
  const withinLimit = 0x7fff_ffff >> (HIGHEST_LIMIT - limit);
  // Bit n is set while the cards so far can make n.
  let reachable = 1;
  let lowest = 0;
  for (const card of cards) {
    let widened = 0;
    let least = HIGHEST_CARD;
    for (const value of valuesOf(values, card)) {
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

/** Returns a reading as a dealer would call it: "soft 17", "22 as 21", "24, bust". */
export function readingText(reading: Reading): string {
  const { counted, total, soft, natural } = reading;
  if (natural) return "Blackjack";
  if (isBust(reading)) return `${total}, bust`;
  return counted === total ? `${soft ? "soft " : ""}${total}` : `${counted} as ${total}`;
}
