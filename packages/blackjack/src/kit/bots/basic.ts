import type { Action } from "@boxman/engine";
import { type Bot, type BotSeat, openMoves } from "@boxman/engine/kit";
import type { BlackjackRules } from "../../rules.ts";
import type { BlackjackView } from "../../view.ts";
import { basicAction, PLAY_TYPES } from "./hand-play.ts";

export type Seat = BotSeat<BlackjackView>;

/** Returns a bet as near to this amount as the table and the bankroll allow. */
export function betNear(seat: Seat, amount: number): Action {
  const [{ action, range } = { action: { type: "LEAVE_TABLE" } }] = openMoves(seat, "DEAL");
  return range ? { ...action, amount: Math.max(range.min, Math.min(range.max, Math.floor(amount))) } : action;
}

/** Returns what basic strategy does once the cards are out. */
export function playOut(seat: Seat, view: BlackjackView): Action {
  if (view.phase === "insurance") return { type: "DECLINE_INSURANCE" };
  return view.phase === "busted" ? { type: "STAND" } : basicAction(view, seat.moves(PLAY_TYPES));
}

export const basic: Bot<BlackjackRules, BlackjackView> = {
  about: "Plays basic strategy and never shops. With the odds against it, its best chance is to bet the most it may",
  sit: () => ({
    next(seat) {
      const view = seat.view();
      // When a core is being chosen, the last option is to take the cash.
      const answer = openMoves(seat, "CHOOSE").at(-1) ?? openMoves(seat, "CANCEL_CHOICE")[0];
      if (answer) return answer.action;
      if (view.phase !== "betting") return playOut(seat, view);
      return openMoves(seat, "CASH_OUT").at(-1)?.action ?? betNear(seat, view.limits.maximum);
    },
  }),
};
