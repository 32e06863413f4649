import type { CrapsSeatView } from "@boxman/craps";
import type { Action } from "@boxman/engine";
import { findMove, fitAmount } from "#table/play/moves.ts";
import type { CrapsTable } from "../use-craps.ts";
import { KEEP } from "./kept.ts";

/** The Repeat, Full odds and Clear buttons work out their actions from this part of the table. */
export type BulkBetInput = Pick<CrapsTable, "view" | "moves" | "bettor">;

function enabledAction({ moves }: BulkBetInput, type: string): Action[] {
  const move = findMove(moves, type);
  return move?.enabled ? [move.action] : [];
}

export function repeatBets(table: BulkBetInput): Action[] {
  return enabledAction(table, "REPEAT_BETS");
}

export function takeAllDown(table: BulkBetInput): Action[] {
  return enabledAction(table, "CLEAR_BETS");
}

/** Returns the actions that take all the odds allowed, until the bankroll runs out. */
export function fullOdds({ view, moves, bettor }: BulkBetInput): Action[] {
  let left = bettor?.bankroll ?? 0;
  return view.bets.flatMap(({ id, flat }) => {
    const move = flat && findMove(moves, "PLACE_BET", { betId: id });
    if (!move?.range || move.range.min > left) return [];
    const amount = fitAmount(move.range, left);
    left -= amount;
    return { ...move.action, amount, ...KEEP };
  });
}

/** Says whether taking down every bet that may come down would bring the bankroll to the target. */
export function clearingWins({ view: { run }, moves }: BulkBetInput, { bankroll, positions }: CrapsSeatView): boolean {
  const loose = positions.filter(({ betId }) => findMove(moves, "REMOVE_BET", { betId })?.enabled);
  return run !== null && loose.length > 0 && loose.reduce((sum, { stake }) => sum + stake, bankroll) >= run.target;
}
