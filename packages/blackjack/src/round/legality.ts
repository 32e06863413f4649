import { type Refusal, refusal } from "@boxman/engine";
import { faceOf, pips } from "./cards.ts";
import { activeHand, type Hand, isSplitAce, type PublicRound } from "./hand.ts";
import type { OptionalPlay, Terms } from "./terms.ts";

const ONE_CARD = refusal("SPLIT_ACES", "Split aces get one card each.");
const DOUBLE_FIRST = refusal("CANNOT_DOUBLE", "You can double only on your first two cards.");
const DOUBLE_SPLIT = refusal("CANNOT_DOUBLE", "This table allows no double after a split.");
const NO_DOUBLING = refusal("CANNOT_DOUBLE", "This table allows no doubling.");
const NOT_A_PAIR = refusal("CANNOT_SPLIT", "You can split only two cards of the same value.");
const NO_MORE_HANDS = refusal("CANNOT_SPLIT", "You have as many hands as this table allows.");
const ACES_ONCE = refusal("CANNOT_SPLIT", "Aces can be split only once.");
const SURRENDER_FIRST = refusal("CANNOT_SURRENDER", "You can surrender only the two cards that you were dealt.");
const NO_SURRENDER = refusal("CANNOT_SURRENDER", "This table offers no surrender.");

function barred({ barred }: Terms, play: OptionalPlay): Refusal | undefined {
  const rule = barred[play];
  return rule === undefined ? undefined : refusal("HOUSE_RULE", `${rule} allows no ${play}.`);
}

export function cannotHit(round: PublicRound, terms: Terms): Refusal | undefined {
  return isSplitAce(activeHand(round)) && !terms.hitSplitAces ? ONE_CARD : undefined;
}

export function cannotDouble(round: PublicRound, terms: Terms): Refusal | undefined {
  const hand = activeHand(round);
  const { doubleOn } = terms;
  if (doubleOn === "none") return NO_DOUBLING;
  if (hand.cards.length !== 2) return DOUBLE_FIRST;
  if (hand.split && !terms.doubleAfterSplit) return DOUBLE_SPLIT;
  const { counted } = hand.reading;
  if (doubleOn !== "any" && (counted > 11 || counted < (doubleOn === "9-11" ? 9 : 10))) {
    return refusal("CANNOT_DOUBLE", `This table allows a double only on ${doubleOn.replace("-", " to ")}.`);
  }
  return barred(terms, "double") ?? cannotHit(round, terms);
}

function isPair({ cards: [first, second, third] }: Hand): boolean {
  return !!first && !!second && !third && pips(faceOf(first).rank) === pips(faceOf(second).rank);
}

export function cannotSplit(round: PublicRound, terms: Terms): Refusal | undefined {
  const hand = activeHand(round);
  if (!isPair(hand)) return NOT_A_PAIR;
  if (round.hands.length >= terms.mostHands) return NO_MORE_HANDS;
  return isSplitAce(hand) && !terms.resplitAces ? ACES_ONCE : barred(terms, "split");
}

export function cannotSurrender(round: PublicRound, terms: Terms): Refusal | undefined {
  const { cards, split } = activeHand(round);
  if (!terms.surrender) return NO_SURRENDER;
  return cards.length !== 2 || split ? SURRENDER_FIRST : barred(terms, "surrender");
}
