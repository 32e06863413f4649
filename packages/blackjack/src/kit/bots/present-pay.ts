import { changed, quietTurn, remembered } from "@boxman/engine/kit";
import type { CardCode } from "../../round/cards.ts";
import { CLASSIC_COUNTING, readCards } from "../../round/count.ts";
import { handOf } from "../../round/play.ts";
import type { BlackjackState } from "../../state.ts";
import { LiveRoundContext } from "../../table/round-context.ts";
import { notifyProducts, settle, showdownOf } from "../../table/showdown.ts";
import type { Controller } from "./imagination.ts";
import { withSameLuck } from "./rehearsal.ts";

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
  const payOn = (stake: number, wins: typeof WINS): number[] => {
    const turn = quietTurn(controller, changed(state, { round: null }));
    turn.post(player, -stake, "stake");
    notifyProducts(turn, player, { type: "deal", stake });
    const context = new LiveRoundContext(turn, player);
    const withLuck = withSameLuck(turn, player);
    return wins.map(([cards, dealer], at) => {
      const hand = handOf(context, at === 0 ? cards : cards.map(inShoe), stake, false, false);
      const showdown = showdownOf(hand, dealer, readCards(dealer, CLASSIC_COUNTING));
      const paid = (): number => settle(turn, player, hand, showdown).payout / stake;
      return at === 0 ? withLuck(paid) : paid();
    });
  };
  let rest: number | undefined;
  const known = new Map<number, number>();
  // All the hands are settled for the first stake only. Other stakes are taken to change them as they change the plain one.
  return (stake) =>
    remembered(known, stake, () => {
      const pays = payOn(stake, rest === undefined ? WINS : WINS.slice(0, 1));
      const [plain] = pays as [number];
      rest ??= pays.reduce((sum, pay) => sum + pay, 0) / pays.length - plain;
      return Math.max(0, plain + rest);
    });
}
