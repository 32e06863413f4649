import { type CardCode, faceOf } from "./cards.ts";
import { isBust, type Reading, readCards } from "./count.ts";
import { activeHand, type Hand, type Holding, type Round, type RoundPhase } from "./hand.ts";
import { cannotHit, cannotSplit } from "./legality.ts";
import type { Terms } from "./terms.ts";

/** No classic hand can hold more. It ends a hand whose cards have been made to count for nothing. */
export const MOST_CARDS = 21;

/** Where a card is dealt: to a hand by its place, or to the dealer. */
export type Spot = number | "upcard" | "hole" | "dealer";

/** What a round needs of its surroundings. A table supplies one, and so does the simulator. */
export interface Pit {
  readonly terms: Terms;
  draw(spot: Spot): CardCode;
  read(hand: Holding): Reading;
  /** Whether play should wait on a hand that has bust. */
  mayRescue(round: Round): boolean;
}

function handOf(pit: Pit, cards: readonly CardCode[], stake: number, split: boolean, doubled: boolean): Hand {
  return { cards, stake, split, doubled, reading: pit.read({ cards, stake, split, doubled }), surrendered: null };
}

function moved(round: Round, phase: RoundPhase, hands: readonly Hand[], active: number): Round {
  return { phase, hands, active, dealer: round.dealer, dealerReading: null, insurance: round.insurance };
}

/** The round with other cards in its active hand, read afresh. */
export function withCards(round: Round, pit: Pit, cards: readonly CardCode[]): Round {
  const { stake, split, doubled } = activeHand(round);
  return moved(
    round,
    round.phase,
    round.hands.with(round.active, handOf(pit, cards, stake, split, doubled)),
    round.active,
  );
}

/** Counts every hand again, including those that have already stood, doubled or bust. */
export function recountHands(round: Round, pit: Pit): Round {
  return { ...round, hands: round.hands.map((hand) => ({ ...hand, reading: pit.read(hand) })) };
}

export function insuranceStake(stake: number): number {
  return Math.floor(stake / 2);
}

export function deal(pit: Pit, stake: number): Round {
  const first = pit.draw(0);
  const upcard = pit.draw("upcard");
  const hands = [handOf(pit, [first, pit.draw(0)], stake, false, false)];
  const dealer = [upcard, pit.draw("hole")];
  const round: Round = { phase: "insurance", hands, active: 0, dealer, dealerReading: null, insurance: 0 };
  const { insurance, barred, upcardHidden } = pit.terms;
  // An offer of insurance would give a hidden up card away.
  const offered = faceOf(upcard).rank === "A" && insurance && !barred.insurance && !upcardHidden;
  return offered && insuranceStake(stake) > 0 ? round : checkHole(round, pit, 0);
}

/** Takes the insurance, which may be nothing, and has the dealer look for a natural. */
export function checkHole({ hands, dealer }: Round, pit: Pit, insurance: number): Round {
  const reading = readCards(dealer, pit.terms.dealer);
  if (reading.natural) return { phase: "over", hands, active: 0, dealer, dealerReading: reading, insurance };
  return proceed({ phase: "playing", hands, active: 0, dealer, dealerReading: null, insurance }, pit);
}

export function hit(round: Round, pit: Pit): Round {
  return proceed(withCards(round, pit, [...activeHand(round).cards, pit.draw(round.active)]), pit);
}

export function stand(round: Round, pit: Pit): Round {
  return proceed(moved(round, "playing", round.hands, round.active + 1), pit);
}

export function double(round: Round, pit: Pit, raise: number): Round {
  const { cards, stake, split } = activeHand(round);
  const hand = handOf(pit, [...cards, pit.draw(round.active)], stake + raise, split, true);
  return proceed(moved(round, "playing", round.hands.with(round.active, hand), round.active), pit);
}

export function split(round: Round, pit: Pit): Round {
  const { cards, stake } = activeHand(round);
  const halves = cards.map((card) => handOf(pit, [card], stake, true, false));
  return proceed(moved(round, "playing", round.hands.toSpliced(round.active, 1, ...halves), round.active), pit);
}

export function surrender(round: Round, pit: Pit, rate: number): Round {
  return stand(moved(round, "playing", [{ ...activeHand(round), surrendered: rate }], 0), pit);
}

/** Plays on to the player's next decision, or to the end of the round. */
export function proceed(round: Round, pit: Pit): Round {
  const hand = round.hands[round.active];
  if (!hand) return playDealer(round, pit);
  // A split hand gets its second card when its turn comes.
  if (hand.cards.length < 2) return hit(round, pit);
  const phase = isBust(hand.reading) ? "busted" : "playing";
  const waiting = round.phase === phase ? round : moved(round, phase, round.hands, round.active);
  const waits = phase === "busted" ? pit.mayRescue(waiting) : hasDecision(waiting, pit.terms);
  return waits ? waiting : stand(round, pit);
}

function hasDecision(round: Round, terms: Terms): boolean {
  const { cards, doubled, reading } = activeHand(round);
  if (doubled || reading.natural || reading.total === reading.limit || cards.length >= MOST_CARDS) return false;
  return !cannotHit(round, terms) || !cannotSplit(round, terms);
}

function playDealer({ hands, dealer: dealt, insurance }: Round, pit: Pit): Round {
  const { terms } = pit;
  const dealer = [...dealt];
  const contested = hands.some(
    ({ reading, surrendered }) => !isBust(reading) && !reading.natural && surrendered === null,
  );
  // The check for a natural has been made, so two cards that have become 21 since are only 21.
  let reading = readCards(dealer, terms.dealer, true);
  while (contested && dealerDraws(reading, terms)) {
    dealer.push(pit.draw("dealer"));
    reading = readCards(dealer, terms.dealer);
  }
  return { phase: "over", hands, active: 0, dealer, dealerReading: reading, insurance };
}

function dealerDraws({ total, soft, limit }: Reading, { dealerStands, dealerHitsSoft }: Terms): boolean {
  return total < limit && (total < dealerStands || (total === dealerStands && soft && dealerHitsSoft));
}
