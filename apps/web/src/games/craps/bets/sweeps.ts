import type { BetView, CrapsEvent, CrapsSeatView } from "@boxman/craps";
import type { Action, Move } from "@boxman/engine";
import { findMove, fitAmount, movesOf } from "#table/play/moves.ts";

/** What a one-press change to several bets is worked out from. */
export interface Sweeping {
  readonly moves: readonly Move[];
  readonly recent: readonly CrapsEvent[];
  readonly bettor: CrapsSeatView | undefined;
  bet(id: string): BetView | undefined;
}

/** The wanted bets that are enabled, each fitted to its range, for as long as the bankroll lasts. */
function afford({ moves, bettor }: Sweeping, wanted: Iterable<readonly [betId: string, amount: number]>): Action[] {
  let left = bettor?.bankroll ?? 0;
  return [...wanted].flatMap(([betId, stake]) => {
    const move = findMove(moves, "PLACE_BET", { betId });
    if (!move?.enabled || !move.range || move.range.min > left) return [];
    const amount = fitAmount({ ...move.range, max: Math.min(move.range.max, left) }, stake);
    left -= amount;
    return { ...move.action, amount };
  });
}

/** Puts back what the last roll that took any bet down took. A come bet that had travelled starts again in the come. */
export function repeatBets(table: Sweeping): Action[] {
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

export function fullOdds(table: Sweeping): Action[] {
  const odds = movesOf(table.moves, "PLACE_BET")
    .map(({ action }) => String(action.betId))
    .filter((betId) => table.bet(betId)?.flat);
  return afford(
    table,
    odds.map((betId) => [betId, Number.MAX_SAFE_INTEGER]),
  );
}

/** Odds go first, since they would come down with their flat bet and leave nothing to take. */
export function takeAllDown({ moves, bet }: Sweeping): Action[] {
  const isOdds = ({ betId }: Action): number => (bet(String(betId))?.flat ? 1 : 0);
  return movesOf(moves, "REMOVE_BET")
    .filter(({ enabled }) => enabled)
    .map(({ action }) => action)
    .sort((a, b) => isOdds(b) - isOdds(a));
}
