import { type CardCode, faceOf } from "./cards.ts";
import { isBust, type Reading, readCards } from "./count.ts";
import { activeHand, type Hand, type Round, type RoundPhase, type UncountedHand } from "./hand.ts";
import { cannotHit, cannotSplit } from "./legality.ts";
import type { Terms } from "./terms.ts";

/** A hand stands at this many cards, so that it ends even if its cards count as 0. No classic hand can hold more. */
export const MOST_CARDS = 21;

/** A card is dealt to one of the player's hands, given by its index, or to the dealer. */
export type Spot = number | "upcard" | "hole" | "dealer";

/** Gives a round its rules, its cards and its way of counting. A table supplies one, and so does the simulator. */
export interface RoundContext {
  readonly terms: Terms;
  draw(spot: Spot): CardCode;
  read(hand: UncountedHand): Reading;
  /** Says whether play should wait on a hand that has bust. */
  mayRescue(round: Round): boolean;
}

export function handOf(
  context: RoundContext,
  cards: readonly CardCode[],
  stake: number,
  split: boolean,
  doubled: boolean,
  surrendered: number | null = null,
): Hand {
  return { cards, stake, split, doubled, reading: context.read({ cards, stake, split, doubled }), surrendered };
}

function moved(round: Round, phase: RoundPhase, hands: readonly Hand[], active: number): Round {
  return { phase, hands, active, dealer: round.dealer, dealerReading: null, insurance: round.insurance };
}

/** Returns the round with other cards in its active hand, and counts that hand again. */
export function withCards(round: Round, context: RoundContext, cards: readonly CardCode[]): Round {
  const { stake, split, doubled } = activeHand(round);
  return moved(
    round,
    round.phase,
    round.hands.with(round.active, handOf(context, cards, stake, split, doubled)),
    round.active,
  );
}

/** Counts every hand again, including those that have already stood, doubled or bust. */
export function recountHands(round: Round, context: RoundContext): Round {
  const hands = round.hands.map(({ cards, stake, split, doubled, surrendered }) =>
    handOf(context, cards, stake, split, doubled, surrendered),
  );
  return moved(round, round.phase, hands, round.active);
}

export function insuranceStake(stake: number): number {
  return Math.floor(stake / 2);
}

export function deal(context: RoundContext, stake: number): Round {
  const first = context.draw(0);
  const upcard = context.draw("upcard");
  const hands = [handOf(context, [first, context.draw(0)], stake, false, false)];
  const dealer = [upcard, context.draw("hole")];
  const round: Round = { phase: "insurance", hands, active: 0, dealer, dealerReading: null, insurance: 0 };
  const { insurance, barred, upcardHidden } = context.terms;
  // An offer of insurance would give a hidden up card away.
  const offered = faceOf(upcard).rank === "A" && insurance && !barred.insurance && !upcardHidden;
  return offered && insuranceStake(stake) > 0 ? round : checkHole(round, context, 0);
}

/** Records the insurance stake, which may be 0, and has the dealer check for a natural. */
export function checkHole({ hands, dealer }: Round, context: RoundContext, insurance: number): Round {
  const reading = readCards(dealer, context.terms.dealer);
  if (reading.natural) return { phase: "over", hands, active: 0, dealer, dealerReading: reading, insurance };
  return proceed({ phase: "playing", hands, active: 0, dealer, dealerReading: null, insurance }, context);
}

export function hit(round: Round, context: RoundContext): Round {
  return proceed(withCards(round, context, [...activeHand(round).cards, context.draw(round.active)]), context);
}

export function stand(round: Round, context: RoundContext): Round {
  return proceed(moved(round, "playing", round.hands, round.active + 1), context);
}

export function double(round: Round, context: RoundContext, raise: number): Round {
  const { cards, stake, split } = activeHand(round);
  const hand = handOf(context, [...cards, context.draw(round.active)], stake + raise, split, true);
  return proceed(moved(round, "playing", round.hands.with(round.active, hand), round.active), context);
}

export function split(round: Round, context: RoundContext): Round {
  const { cards, stake } = activeHand(round);
  const halves = cards.map((card) => handOf(context, [card], stake, true, false));
  return proceed(moved(round, "playing", round.hands.toSpliced(round.active, 1, ...halves), round.active), context);
}

export function surrender(round: Round, context: RoundContext, rate: number): Round {
  return stand(moved(round, "playing", [{ ...activeHand(round), surrendered: rate }], 0), context);
}

/** Plays on to the player's next decision, or to the end of the round. */
export function proceed(round: Round, context: RoundContext): Round {
  const hand = round.hands[round.active];
  if (!hand) return playDealer(round, context);
  // A split hand gets its second card when its turn comes.
  if (hand.cards.length < 2) return hit(round, context);
  const phase = isBust(hand.reading) ? "busted" : "playing";
  const waiting = round.phase === phase ? round : moved(round, phase, round.hands, round.active);
  const waits = phase === "busted" ? context.mayRescue(waiting) : hasDecision(waiting, context.terms);
  return waits ? waiting : stand(round, context);
}

function hasDecision(round: Round, terms: Terms): boolean {
  const { cards, doubled, reading } = activeHand(round);
  if (doubled || reading.natural || reading.total === reading.limit || cards.length >= MOST_CARDS) return false;
  return !cannotHit(round, terms) || !cannotSplit(round, terms);
}

function playDealer({ hands, dealer: dealt, insurance }: Round, context: RoundContext): Round {
  const { terms } = context;
  const dealer = [...dealt];
  const contested = hands.some(
    ({ reading, surrendered }) => !isBust(reading) && !reading.natural && surrendered === null,
  );
  // The dealer has already checked for a natural. If the two cards have changed to 21 since then, they are an ordinary
  // 21.
  let reading = readCards(dealer, terms.dealer, true);
  while (contested && dealerDraws(reading, terms)) {
    dealer.push(context.draw("dealer"));
    reading = readCards(dealer, terms.dealer);
  }
  return { phase: "over", hands, active: 0, dealer, dealerReading: reading, insurance };
}

export function dealerDraws({ total, soft, limit }: Reading, { dealerStands, dealerHitsSoft }: Terms): boolean {
  return total < limit && (total < dealerStands || (total === dealerStands && soft && dealerHitsSoft));
}
