import type { Action, Seat, SeatState } from "@boxman/engine";
import { type Bot, type BotSeat, openMoves } from "@boxman/engine/kit";
import { conditionsOf } from "../../house/conditions.ts";
import { activeHand, type PublicRound } from "../../round/hand.ts";
import type { BlackjackRules } from "../../rules.ts";
import { type BlackjackPublicState, liveRound, playerSeat } from "../../state.ts";
import type { Revealed } from "../../table/public-state.ts";
import type { BlackjackView } from "../../view.ts";
import { type Sight, sightOf } from "../solved-strategy.ts";
import type { Controller } from "./imagination.ts";
import { Study } from "./study.ts";

/** Returns a bet as near to this amount as the table and the bankroll allow. */
export function betNear(seat: BotSeat<unknown>, amount: number): Action {
  const [{ action, range } = { action: { type: "LEAVE_TABLE" } }] = openMoves(seat, "DEAL");
  return range ? Object.assign({}, action, { amount: Math.max(range.min, Math.min(range.max, amount)) }) : action;
}

/** Returns what a player sees of the hand that they are playing. They raise only if they are `willing` and can pay. */
export function sightAt(controller: Controller, known: SeatState, round: PublicRound, willing = true): Sight {
  const state = known.state as BlackjackPublicState;
  const { dealer, upcoming } = known.revealed as Revealed;
  const seen = { upcard: dealer.cards[0], hole: dealer.glimpsed, next: upcoming[0] };
  const canPay = (playerSeat(state) as Seat).ledger.balance >= activeHand(round).stake;
  return sightOf(round, conditionsOf(controller.table(state)), seen, state.quotes, willing && canPay);
}

export const basic: Bot<BlackjackRules, BlackjackView> = {
  about: "Plays basic strategy and never shops. With the odds against it, its best chance is to bet the most it may",
  sit: (start) => ({
    next(seat) {
      // When a core is being chosen, the last option is to take the cash.
      const answer = openMoves(seat, "CHOOSE").at(-1) ?? openMoves(seat, "CANCEL_CHOICE")[0];
      if (answer) return answer.action;
      const known = seat.known();
      const round = liveRound(known.state as BlackjackPublicState);
      if (!round) return openMoves(seat, "CASH_OUT").at(-1)?.action ?? betNear(seat, Number.POSITIVE_INFINITY);
      if (round.phase !== "playing") return { type: round.phase === "insurance" ? "DECLINE_INSURANCE" : "STAND" };
      const { controller, imagination } = Study.of(start.controller as unknown as Controller);
      return { type: imagination.strategy.play(sightAt(controller, known, round)) };
    },
  }),
};
