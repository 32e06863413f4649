import { type CardCode, cardName, codeOf, DECK, faceOf, type PlayingCard, unmarked } from "./cards.ts";

/** A composition counts the copies of each card that the shoe holds when it is full. */
export type Composition = Readonly<Partial<Record<CardCode, number>>>;

/** Edits keep a shoe within these sizes, so that a round can always be dealt and a state stays small. */
const FEWEST_CARDS = 20;
const MOST_CARDS = 832;
const MOST_KINDS = 156;
/** The description of an edit names this many different cards at most, and otherwise counts them. */
const MOST_NAMED = 4;

export function usualComposition(decks: number): Composition {
  return Object.fromEntries(DECK.map((card) => [card, decks]));
}

/** Lists the different cards of a composition, in the order of a new deck. Marked cards follow their plain ones. */
export function kindsOf(composition: Composition): CardCode[] {
  const marked = (Object.keys(composition) as CardCode[]).filter((card) => card !== unmarked(card)).sort();
  const kinds: CardCode[] = [];
  for (const plain of DECK) {
    if (plain in composition) kinds.push(plain);
    for (const card of marked) if (card.startsWith(plain)) kinds.push(card);
  }
  return kinds;
}

export function cardsOf(composition: Composition): CardCode[] {
  const cards: CardCode[] = [];
  // Bots imagine many shoes, and `flatMap` is several times slower than this loop.
  for (const card of kindsOf(composition)) for (let left = composition[card] ?? 0; left > 0; left--) cards.push(card);
  return cards;
}

export function cardCount(composition: Composition): number {
  return Object.values(composition).reduce((sum: number, copies) => sum + (copies ?? 0), 0);
}

/** Says in words how one composition differs from another, as in "Out: 4 cards. In: 4 × gold ace of spades." */
export function describeEdit(before: Composition, after: Composition): string {
  const surplus = (label: string, more: Composition, fewer: Composition): string[] => {
    const extra = (card: CardCode): number => (more[card] ?? 0) - (fewer[card] ?? 0);
    const kinds = kindsOf(more).filter((card) => extra(card) > 0);
    const named = kinds.map((card) => `${extra(card) > 1 ? `${extra(card)} × ` : ""}${cardName(card)}`).join(", ");
    const count = kinds.reduce((sum, card) => sum + extra(card), 0);
    const faces = new Set(kinds.map((card) => cardName(card).replace(/ of \w+$/, "")));
    if (kinds.length > 2 && faces.size === 1) return [`${label}: ${count} × ${[...faces][0]}.`];
    return kinds.length > 0 ? [`${label}: ${kinds.length > MOST_NAMED ? `${count} cards` : named}.`] : [];
  };
  return [...surplus("Out", before, after), ...surplus("In", after, before)].join(" ");
}

function composed(cards: readonly CardCode[]): Composition {
  const counts: Partial<Record<CardCode, number>> = {};
  for (const card of cards) counts[card] = (counts[card] ?? 0) + 1;
  return counts;
}

/** Says whether a card is one that a command names, by its code, its rank, its suit or `any`. */
export function isNamed(name: string, card: CardCode): boolean {
  const { rank, suit } = faceOf(card);
  return name === card || name === rank || name === suit || name === "any";
}

export function withCardsAdded(composition: Composition, card: CardCode, count: number): Composition {
  const cards = cardsOf(composition);
  return bounded(composition, [
    ...cards,
    ...Array<CardCode>(Math.max(0, Math.min(count, MOST_CARDS - cards.length))).fill(card),
  ]);
}

/**
 * Changes up to `count` of the named cards, or removes them if `into` is null. `below` picks which, where more are
 * named than that. A mark of null takes a mark off.
 */
export function withCardsChanged(
  composition: Composition,
  { cards: name, count, into }: CardChange,
  below: (count: number) => number,
): Composition {
  const all = cardsOf(composition);
  const named = all.filter((card) => isNamed(name, card));
  const changed: CardCode[] = [];
  for (let left = Math.min(count, named.length, into ? count : all.length - FEWEST_CARDS); left > 0; left--) {
    const face = faceOf(named.splice(below(named.length), 1)[0] as CardCode);
    if (!into) continue;
    const mark = into.mark === undefined ? face.mark : into.mark;
    changed.push(codeOf({ rank: into.rank ?? face.rank, suit: into.suit ?? face.suit, mark: mark ?? "" }));
  }
  return bounded(composition, [...all.filter((card) => !isNamed(name, card)), ...named, ...changed]);
}

export interface CardChange {
  readonly cards: string;
  readonly count: number;
  readonly into: {
    readonly rank?: PlayingCard["rank"] | undefined;
    readonly suit?: PlayingCard["suit"] | undefined;
    readonly mark?: string | null | undefined;
  } | null;
}

function bounded(before: Composition, cards: readonly CardCode[]): Composition {
  const after = composed(cards);
  return Object.keys(after).length > MOST_KINDS ? before : after;
}
