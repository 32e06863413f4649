export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;
export type Rank = (typeof RANKS)[number];

const SUIT_BY_LETTER = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" } as const;
type SuitLetter = keyof typeof SUIT_BY_LETTER;
export type Suit = (typeof SUIT_BY_LETTER)[SuitLetter];

export const SUITS = Object.values(SUIT_BY_LETTER);

/** States, events and views write a card as its rank and its suit's initial, as in `10H`, and then any mark: `10H:gold`. */
export type CardCode = `${Rank}${SuitLetter}` | `${Rank}${SuitLetter}:${string}`;

/** Hooks are given cards in this form. */
export interface PlayingCard {
  readonly rank: Rank;
  readonly suit: Suit;
  /** A command has put this word on the card. It does nothing by itself, but a hook can look for it. */
  readonly mark?: string;
}

const FACES = new Map<CardCode, PlayingCard>(
  Object.entries(SUIT_BY_LETTER).flatMap(([letter, suit]) =>
    RANKS.map((rank) => [`${rank}${letter}` as CardCode, Object.freeze({ rank, suit })] as const),
  ),
);

export const DECK: readonly CardCode[] = [...FACES.keys()];

export function faceOf(card: CardCode): PlayingCard {
  const plain = FACES.get(card);
  if (plain) return plain;
  const { rank, suit } = FACES.get(unmarked(card)) as PlayingCard;
  return { rank, suit, mark: card.slice(card.indexOf(":") + 1) };
}

export function unmarked(card: CardCode): CardCode {
  const end = card.indexOf(":");
  return end < 0 ? card : (card.slice(0, end) as CardCode);
}

export function codeOf({ rank, suit, mark }: PlayingCard): CardCode {
  return `${rank}${suit.charAt(0).toUpperCase()}${mark ? `:${mark}` : ""}` as CardCode;
}

/** Returns what a rank counts in the classic game, with an ace at its highest. */
export function pips(rank: Rank): number {
  return rank === "A" ? 11 : Number(rank) || 10;
}

export function pipsOf(card: CardCode): number {
  return pips(faceOf(card).rank);
}

export const SUIT_SIGNS: Readonly<Record<Suit, string>> = { spades: "♠", hearts: "♥", diamonds: "♦", clubs: "♣" };

/** Returns a card's name in words, such as "queen of hearts". */
export function cardName(card: CardCode): string {
  const { rank, suit, mark } = faceOf(card);
  const names: Partial<Record<Rank, string>> = { A: "ace", J: "jack", Q: "queen", K: "king" };
  return `${mark ? `${mark} ` : ""}${names[rank] ?? rank} of ${suit}`;
}
