import { copyOf, type Seat } from "@boxman/engine";
import { quietTurn } from "@boxman/engine/kit";
import type { CardCode } from "../../round/cards.ts";
import { CLASSIC_COUNTING, readCards } from "../../round/count.ts";
import { handOf } from "../../round/play.ts";
import { limitsOf } from "../../run/stages.ts";
import { type BlackjackState, playerSeat } from "../../state.ts";
import { LiveRoundContext } from "../../table/round-context.ts";
import { notifyProducts, settle, showdownOf } from "../../table/showdown.ts";
import type { Controller } from "./imagination.ts";

/** Payouts round down, which changes a small stake's pay by up to this much. */
const ROUNDING = 0.08;

/** These stand for the hands that a player wins, each with the dealer's cards. The first is a plain one. */
const WINS = [
  ["10S 9H", "8D QC"],
  ["KH QD", "7C 10S"],
  ["JC 4H", "6S 10D 8H"],
  ["AS KD", "9C 6H"],
  ["8C 3D 9S", "KS 8H"],
  ["10H 6S", "4D 9C JH"],
  ["7D QS", "2C 3S 7H KC"],
  ["5H 6C 10D", "QH 9D"],
  ["AH 8S", "5C 7S 10C"],
  ["4S 2D 5C 8H", "AD 7C"],
  ["JD 10C", "JS 5D 9H"],
  ["KS 3C 7H", "3H 6D 9S"],
].map((hands) => hands.map((cards) => cards.split(" ")) as [CardCode[], CardCode[]]);

/**
 * Returns a function that says how many times as much a win would pay in the coming round, on some stake, as it would
 * with no products. That can depend on the stake, the round and the rounds before. `shoe` supplies the cards' marks.
 */
export function presentPay(
  controller: Controller,
  state: BlackjackState,
  shoe: readonly CardCode[],
): (stake: number) => number {
  const player = state.host as string;
  const inShoe = (card: CardCode): CardCode => shoe.findLast((each) => each.startsWith(card)) ?? card;
  const payOn = (stake: number, wins: typeof WINS): number => {
    const turn = quietTurn(controller, copyOf(state, { round: null }));
    turn.post(player, -stake, "stake");
    notifyProducts(turn, player, { type: "deal", stake });
    const context = new LiveRoundContext(turn, player);
    let paid = 0;
    for (const [cards, dealer] of wins) {
      const hand = handOf(context, cards.map(inShoe), stake, false, false);
      paid += settle(turn, player, hand, showdownOf(hand, dealer, readCards(dealer, CLASSIC_COUNTING))).payout;
    }
    return paid / wins.length / stake;
  };
  // All the hands are settled only for the highest stake. Another is taken to change them as it changes the first hand.
  const { minimum, maximum } = limitsOf(controller.table(state));
  const most = Math.min(maximum, (playerSeat(state) as Seat).ledger.balance);
  const first = WINS.slice(0, 1);
  const [usual, atMost] = [payOn(most, WINS), payOn(most, first)];
  if (Math.abs(payOn(Math.min(minimum, most), first) - atMost) < ROUNDING) return () => usual;
  return (stake) => Math.max(0, usual + payOn(stake, first) - atMost);
}
