import type { Draws } from "@boxman/engine";
import { type CardCode, DECK } from "./cards.ts";

/** Anyone may know how many cards a shoe holds, and how many have been dealt. */
export interface PublicShoe {
  readonly cards: { readonly length: number };
  readonly next: number;
}

/** The cards from `next` on are undealt. The player has seen the first `known` of those, and the rest are secret. */
export interface Shoe extends PublicShoe {
  readonly cards: readonly CardCode[];
  readonly known: number;
}

export const EMPTY_SHOE: Shoe = { cards: [], next: 0, known: 0 };

/** Lists the cards of so many full decks. */
export function fullDecks(decks: number): CardCode[] {
  return Array.from({ length: decks * DECK.length }, (_, at) => DECK[at % DECK.length] as CardCode);
}

export function shuffledShoe(from: readonly CardCode[], draws: Draws): Shoe {
  const cards: CardCode[] = [];
  // This is the inside-out Fisher-Yates shuffle, which fills the shoe as it shuffles.
  for (const card of from) {
    const place = draws.below(cards.length + 1);
    cards.push(cards[place] ?? card);
    cards[place] = card;
  }
  return { cards, next: 0, known: 0 };
}

export function cardsLeft({ cards, next }: PublicShoe): number {
  return cards.length - next;
}

export function topCards({ cards, next }: Shoe, count: number): CardCode[] {
  return cards.slice(next, next + count);
}

/** Takes the top card from `holder.shoe`. If the shoe runs out in the middle of a round, a fresh one replaces it. */
export function takeCard(holder: { shoe: Shoe }, fresh: () => Shoe): CardCode {
  const { cards, next, known } = cardsLeft(holder.shoe) > 0 ? holder.shoe : fresh();
  holder.shoe = { cards, next: next + 1, known: known > 0 ? known - 1 : 0 };
  return cards[next] as CardCode;
}

/** Returns the shoe with more cards on top, the first of them to be dealt first. */
export function withCardsOnTop(shoe: Shoe, cards: readonly CardCode[], known: number): Shoe {
  return { cards: shoe.cards.toSpliced(shoe.next, 0, ...cards), next: shoe.next, known };
}
