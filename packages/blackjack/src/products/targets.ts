import type { SHARED_TARGET_KINDS, Target } from "@boxman/engine";
import { cardName, RANKS, SUITS } from "../round/cards.ts";
import { kindsOf } from "../round/composition.ts";
import { activeHand } from "../round/hand.ts";
import { type BlackjackTable, liveRound } from "../state.ts";
import { compositionOf } from "../table/shuffling.ts";

/** Every hand starts with this many cards. Any further card is a draw. */
export const FIRST_CARDS = 2;

function handCards({ state }: BlackjackTable): Target[] {
  const round = liveRound(state);
  return round
    ? activeHand(round).cards.map((card, place) => ({ id: String(place), label: `The ${cardName(card)}` }))
    : [];
}

const TARGETS = {
  /** A card's id is its place in the active hand, counted from 0. */
  card: handCards,
  draw: (table) => handCards(table).slice(FIRST_CARDS),
  rank: () => RANKS.map((rank) => ({ id: rank, label: rank })),
  suit: () => SUITS.map((suit) => ({ id: suit, label: suit })),
  /** This is one of the cards that the full shoe holds, by its code. */
  shoeCard: (table) => kindsOf(compositionOf(table)).map((card) => ({ id: card, label: `The ${cardName(card)}` })),
  rule: ({ state, content }) =>
    state.house.filter(({ silenced }) => !silenced).map(({ id }) => ({ id, label: content.rule(id).def.name })),
} satisfies Record<string, (table: BlackjackTable) => Target[]>;

export type TargetKind = (typeof SHARED_TARGET_KINDS)[number] | "card" | "draw" | "rank" | "suit" | "shoeCard" | "rule";
export const TARGET_KINDS = Object.keys(TARGETS);

export function targetsOf(table: BlackjackTable, kind: string): Target[] {
  return TARGETS[kind as keyof typeof TARGETS](table);
}
