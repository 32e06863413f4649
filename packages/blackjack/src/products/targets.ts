import type { Target } from "@boxman/engine";
import { cardName, RANKS } from "../round/cards.ts";
import { activeHand } from "../round/hand.ts";
import { type BlackjackTable, liveRound } from "../state.ts";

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
  rule: ({ state, content }) =>
    state.house.filter(({ silenced }) => !silenced).map(({ id }) => ({ id, label: content.rule(id).def.name })),
} satisfies Record<string, (table: BlackjackTable) => Target[]>;

export type TargetKind = keyof typeof TARGETS;
export const TARGET_KINDS = Object.keys(TARGETS) as TargetKind[];

export function targetsOf(table: BlackjackTable, kind: string): Target[] {
  return TARGETS[kind as TargetKind](table);
}
