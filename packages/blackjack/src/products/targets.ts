import { type ProductDef, type Refusal, refusal, type SHARED_TARGET_KINDS, type Target } from "@boxman/engine";
import { type CardCode, cardName, faceOf, RANKS, SUITS } from "../round/cards.ts";
import { isNamed, kindsOf } from "../round/composition.ts";
import { activeHand } from "../round/hand.ts";
import { type BlackjackTable, liveRound } from "../state.ts";
import { compositionOf } from "../table/shuffling.ts";

/** A product with this tag edits the shoe for good, or minds what is in it. */
export const SHOE_TAG = "shoe";

/** Every hand starts with this many cards. Any further card is a draw. */
export const FIRST_CARDS = 2;

function handCards({ state }: BlackjackTable): Target[] {
  const round = liveRound(state);
  return round
    ? activeHand(round).cards.map((card, place) => ({ id: String(place), label: `The ${cardName(card)}` }))
    : [];
}

/** Lists the ranks. One whose cards in the shoe all have the same mark says so, since a new mark replaces the old. */
function ranks(table: BlackjackTable): Target[] {
  const marks = new Map<string, string | undefined>();
  for (const card of Object.keys(compositionOf(table)) as CardCode[]) {
    const { rank, mark } = faceOf(card);
    marks.set(rank, marks.has(rank) && marks.get(rank) !== mark ? undefined : mark);
  }
  return RANKS.map((rank) => ({ id: rank, label: marks.get(rank) ? `${rank}, already ${marks.get(rank)}` : rank }));
}

const TARGETS = {
  /** A card's id is its place in the active hand, counted from 0. */
  card: handCards,
  draw: (table) => handCards(table).slice(FIRST_CARDS),
  rank: ranks,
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

/** Refuses an edit of the shoe that is aimed at cards which it does not hold, or that would turn cards into what they are. */
export function idleEdit(
  table: BlackjackTable,
  def: ProductDef,
  [cards, into]: readonly string[],
): Refusal | undefined {
  const [kind, nextKind] = def.targets;
  if (cards === undefined || !def.synergyTags.includes(SHOE_TAG) || (kind !== "rank" && kind !== "suit"))
    return undefined;
  if (kind === nextKind && cards === into) return refusal("NO_EFFECT", `${def.name} needs two different ${kind}s.`);
  const isHeld = (Object.keys(compositionOf(table)) as CardCode[]).some((card) => isNamed(cards, card));
  return isHeld ? undefined : refusal("NO_EFFECT", `The shoe has no card of that ${kind}.`);
}
