import { type FinancialPosition, MAX_MONEY, type Seat } from "@boxman/engine";
import type { Consequence } from "../products/position-terms.ts";
import { type BlackjackPublicState, type BlackjackTable, liveRound, playerSeat } from "../state.ts";
import { GOALS, type GoalId } from "./goals.ts";

/** `due` is the round at whose end the position is settled. */
export type Investment = {
  readonly side: "investment";
  readonly principal: number;
  readonly due: number;
  /** This is a copy of the table's tally from when the investment was opened. */
  readonly opened: { readonly wins: number; readonly losses: number; readonly naturals: number };
};

/** Only the whole state holds an investment's `secret`, which stays hidden until the investment matures. */
export type SealedInvestment = Investment & { readonly secret: number };

export type Loan = {
  readonly side: "loan";
  readonly principal: number;
  readonly due: number;
  readonly owed: number;
  readonly consequence: Consequence;
  readonly penalty: number;
};

export interface Position extends FinancialPosition {
  readonly terms: Investment | Loan;
}

export function positionsOf(seat: Seat): readonly Position[] {
  return seat.ledger.positions as readonly Position[];
}

/** Counts the hands settled since an investment was opened. */
export function recordSince({ opened }: Investment, now: Investment["opened"]): Investment["opened"] {
  return { wins: now.wins - opened.wins, losses: now.losses - opened.losses, naturals: now.naturals - opened.naturals };
}

export function positionTotals(seat: Seat): { invested: number; owed: number } {
  let invested = 0;
  let owed = 0;
  for (const { terms } of positionsOf(seat)) {
    if (terms.side === "loan") owed += terms.owed;
    else invested += terms.principal;
  }
  return { invested, owed };
}

export function stakesOnTable(state: BlackjackPublicState): number {
  const round = liveRound(state);
  return round ? round.hands.reduce((sum, hand) => sum + hand.stake, round.insurance) : 0;
}

/** Adds up cash, stakes and investments, less debts. An investment counts at cost, since its result may be a secret. */
export function netAssets(state: BlackjackPublicState): number {
  const seat = playerSeat(state);
  if (!seat) return state.run?.finalAssets ?? 0;
  const { invested, owed } = positionTotals(seat);
  return Math.min(MAX_MONEY, seat.ledger.balance + stakesOnTable(state) + invested - owed);
}

export function scoreOf(state: BlackjackPublicState): number {
  return Math.max(0, netAssets(state));
}

export function goalProgress({ state }: BlackjackTable, id: GoalId): number {
  const { measure } = GOALS[id];
  if (measure === "netAssets") return netAssets(state);
  return measure === "rounds" ? state.played : state.tally[measure];
}

export function goalMet(table: BlackjackTable, id: GoalId): boolean {
  return goalProgress(table, id) >= table.rules.settings.goals[id].target;
}
