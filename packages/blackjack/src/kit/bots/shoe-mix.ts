import { type CardCode, faceOf, type PlayingCard, pipsOf, RANKS, SUITS } from "../../round/cards.ts";
import { type Composition, cardCount } from "../../round/composition.ts";

/** A list that has a number for each of these is in this order. */
export const RANKS_AND_SUITS: readonly string[] = [...RANKS, ...SUITS];

/** To see what a mark does, it is put on every card of these ranks. */
const MARKED_RANKS = ["3", "7", "9", "K"];
/** To see what a smaller shoe does, this suit is taken out. No mark has this name. */
const THIN = "without clubs";

/** Describes how a shoe differs from the usual one. */
export interface ShoeMix {
  /** Each rank and suit comes this much more often, where 1 is twice as often and -1 is never. */
  readonly surplus: readonly number[];
  /** Says how far the shoe has gone towards each trial shoe, where 1 is all the way. */
  readonly trials: ReadonlyMap<string, number>;
}

/** Adds to the counts of a card's rank and suit. */
export function countCard(counts: number[], { rank, suit }: PlayingCard, amount: number): void {
  for (const place of [RANKS.indexOf(rank), RANKS.length + SUITS.indexOf(suit)])
    counts[place] = (counts[place] as number) + amount;
}

export function mixOf(composition: Composition, usualSize: number): ShoeMix {
  const size = cardCount(composition);
  const shares = RANKS_AND_SUITS.map(() => 0);
  const trials = new Map<string, number>();
  for (const card of Object.keys(composition) as CardCode[]) {
    const face = faceOf(card);
    const share = (composition[card] ?? 0) / size;
    countCard(shares, face, share);
    if (!face.mark) continue;
    // A high card is in more of the hands that win.
    const weight = ((0.75 + pipsOf(card) / 28) * RANKS.length) / MARKED_RANKS.length;
    trials.set(face.mark, (trials.get(face.mark) ?? 0) + share * weight);
  }
  if (size !== usualSize) trials.set(THIN, (1 - size / usualSize) * SUITS.length);
  return { surplus: shares.map((share, at) => share * (at < RANKS.length ? RANKS : SUITS).length - 1), trials };
}

/** Returns the usual shoe with one mark on some ranks, or with a suit less. Either deals the same ranks as the usual one. */
export function trialShoe(usual: Composition, trial: string): Composition {
  const entries = Object.entries(usual) as [CardCode, number][];
  if (trial === THIN) return Object.fromEntries(entries.filter(([card]) => faceOf(card).suit !== "clubs"));
  const marked = (card: CardCode): string => (MARKED_RANKS.includes(faceOf(card).rank) ? `${card}:${trial}` : card);
  return Object.fromEntries(entries.map(([card, copies]) => [marked(card), copies]));
}

export function weighedSum(weights: readonly number[], values: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += (weights[at] as number) * (values[at] as number);
  return sum;
}
