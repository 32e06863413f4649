import type { BetView, CrapsEvent, CrapsSeatView } from "@boxman/craps";
import type { Action, Move } from "@boxman/engine";
import { findMove, fitAmount, movesOf } from "#table/play/moves.ts";

/** The Repeat, Full odds and Clear buttons work out their actions from this part of the table. */
export interface BulkBetInput {
  readonly moves: readonly Move[];
  readonly recent: readonly CrapsEvent[];
  readonly bettor: CrapsSeatView | undefined;
  bet(id: string): BetView | undefined;
}

/** Returns actions for the wanted bets that are allowed, each fitted to its range, until the bankroll runs out. */
function afford({ moves, bettor }: BulkBetInput, wanted: Iterable<readonly [betId: string, amount: number]>): Action[] {
  let left = bettor?.bankroll ?? 0;
  return [...wanted].flatMap(([betId, stake]) => {
    const move = findMove(moves, "PLACE_BET", { betId });
    if (!move?.enabled || !move.range || move.range.min > left) return [];
    const amount = fitAmount({ ...move.range, max: Math.min(move.range.max, left) }, stake);
    left -= amount;
    return { ...move.action, amount };
  });
}

/**
 * Returns the actions that restore the bets that the dice last took down. A come bet on a number goes back in the come.
 */
export function repeatBets(table: BulkBetInput): Action[] {
  const { recent, bettor, moves, bet } = table;
  let taken = new Map<string, number>();
  let fresh = true;
  for (const event of recent) {
    if (event.type === "ROLLED") fresh = true;
    if (event.type !== "SETTLED" || event.player !== bettor?.id || event.by !== "roll" || event.staysUp) continue;
    if (fresh) taken = new Map();
    fresh = false;
    const { betId, stake } = event;
    taken.set(findMove(moves, "PLACE_BET", { betId }) ? betId : (bet(betId)?.family ?? betId), stake);
  }
  for (const { betId } of bettor?.positions ?? []) taken.delete(betId);
  return afford(table, taken);
}

export function fullOdds(table: BulkBetInput): Action[] {
  const odds = movesOf(table.moves, "PLACE_BET")
    .map(({ action }) => String(action.betId))
    .filter((betId) => table.bet(betId)?.flat);
  return afford(
    table,
    odds.map((betId) => [betId, Number.MAX_SAFE_INTEGER]),
  );
}

export function takeAllDown({ moves }: BulkBetInput): Action[] {
  const clear = findMove(moves, "CLEAR_BETS");
  return clear?.enabled ? [clear.action] : [];
}
