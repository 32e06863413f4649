import { type CardCode, CLASSIC_COUNTING, countedHand, faceOf, type HandInfo, readCards } from "@boxman/blackjack";
import type { BetId, SettlementEvent } from "@boxman/craps";

const PLAYER = "player";

/**
 * Makes the settlement of a craps bet that has won. It pays even money unless a payout is given.
 * @example callHook(chip, "onPostResolve", [win("place-6", 6, 7)])
 */
export function win(betId: BetId, stake: number, payout: number = stake): SettlementEvent {
  return { player: PLAYER, betId, kind: "win", stake, payout, principalReturned: stake, principalLost: 0 };
}

/**
 * Makes the settlement of a craps bet that has lost its whole stake.
 * @example callHook(chip, "onPostResolve", [loss("field", 10)])
 */
export function loss(betId: BetId, stake: number): SettlementEvent {
  return { player: PLAYER, betId, kind: "loss", stake, payout: 0, principalReturned: 0, principalLost: stake };
}

/**
 * Makes a blackjack hand, counted by the classic rules.
 * @example callHook(product, "recognition", 16, { hand: handOf("10S", "6H") })
 */
export function handOf(...cards: CardCode[]): HandInfo {
  return countedHand({ cards: cards.map(faceOf), split: false, doubled: false }, readCards(cards, CLASSIC_COUNTING));
}
