import { mulDiv } from "@boxman/engine";
import { emit } from "../events.ts";
import { conditionsOf } from "../house/conditions.ts";
import { type BlackjackMemoryEvent, handInfo, type Showdown } from "../products/facts.ts";
import { SETTLEMENT } from "../products/seams.ts";
import { type CardCode, faceOf } from "../round/cards.ts";
import type { Reading } from "../round/count.ts";
import type { Hand, Round } from "../round/hand.ts";
import { decide, insuranceSettlement, netOf, type Settlement, settlementOf } from "../round/settlement.ts";
import { LONG_HAND, type Tally } from "../run/goals.ts";
import type { BlackjackTurn, Outcome } from "../state.ts";

export function notifyProducts(turn: BlackjackTurn, player: string, event: BlackjackMemoryEvent): void {
  turn.remember(player, event);
}

export function showdownOf(hand: Hand, cards: readonly CardCode[], dealer: Reading): Showdown {
  return {
    reason: decide(hand, dealer),
    hand: handInfo(hand),
    dealer: { cards: cards.map(faceOf), total: dealer.total },
  };
}

/** Settles the insurance and each hand of a round that is over, and returns what the round gained or cost. */
export function payRound(turn: BlackjackTurn, player: string, round: Round): number {
  const reading = round.dealerReading as Reading;
  emit(turn, { type: "DEALER_SHOWED", cards: round.dealer, reading });
  let net = 0;
  if (round.insurance > 0) {
    const insurance = pay(turn, player, insuranceSettlement(round.insurance, reading, conditionsOf(turn)), "insurance");
    emit(turn, { type: "INSURANCE_SETTLED", ...insurance });
    net += netOf(insurance);
  }
  turn.state.outcomes = round.hands.map((hand, place) => {
    const showdown = showdownOf(hand, round.dealer, reading);
    const settlement = pay(turn, player, settle(turn, player, hand, showdown), "hand");
    const { result, stake, payout, returned } = settlement;
    const outcome = { result, stake, payout, returned, reason: showdown.reason };
    emit(turn, { type: "HAND_SETTLED", hand: place, cards: hand.cards, total: hand.reading.total, ...outcome });
    turn.state.tally = tallied(turn.state.tally, hand, outcome);
    notifyProducts(turn, player, { type: "settled", settlement, ...showdown });
    net += netOf(settlement);
    return outcome;
  });
  return net;
}

/**
 * Settles a hand by the table's rules, and then applies any bust insurance, the products and any cap on profit, in that
 * order.
 */
export function settle(turn: BlackjackTurn, player: string, hand: Hand, showdown: Showdown): Settlement {
  const conditions = conditionsOf(turn);
  const plain = settlementOf(hand, showdown.reason, conditions);
  const covered =
    showdown.reason === "bust" ? { ...plain, returned: mulDiv(hand.stake, turn.state.aids.bustCover, 100) } : plain;
  const folded = turn.fold(player, SETTLEMENT, covered, { facts: showdown });
  if (conditions.profitCap === null) return folded;
  return { ...folded, payout: Math.min(folded.payout, mulDiv(hand.stake, conditions.profitCap, 100)) };
}

/** Posts a settlement, and returns it with the amounts that were really paid. */
function pay(turn: BlackjackTurn, player: string, owed: Settlement, subject: string): Settlement {
  const returned = turn.post(player, owed.returned, "return", subject);
  const payout = turn.post(player, owed.payout, "payout", subject);
  return { result: owed.result, stake: owed.stake, payout, returned };
}

function tallied(tally: Tally, { cards, doubled }: Hand, { result, reason }: Outcome): Tally {
  if (result === "push") return tally;
  const isWin = result === "win";
  const streak = isWin ? tally.streak + 1 : 0;
  return {
    wins: tally.wins + Number(isWin),
    losses: tally.losses + Number(!isWin),
    naturals: tally.naturals + Number(isWin && reason === "natural"),
    doublesWon: tally.doublesWon + Number(isWin && doubled),
    longHandsWon: tally.longHandsWon + Number(isWin && cards.length >= LONG_HAND),
    streak,
    bestStreak: Math.max(tally.bestStreak, streak),
  };
}
