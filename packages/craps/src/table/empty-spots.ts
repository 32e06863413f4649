import { type Common, MAX_MONEY, type Move } from "@boxman/engine";
import { COME_OUT } from "../bets/bet-rule.ts";
import type { Bet } from "../bets/rule-book.ts";
import { opponentOf } from "../run/opposing.ts";
import { runOver } from "../run/run-state.ts";
import { type Terms, termsOf } from "../run/terms.ts";
import { bookOf, type CrapsTable } from "./rules.ts";
import type { CrapsSeat } from "./state.ts";

interface EmptyLayout {
  readonly moves: readonly Move[];
  /** The largest of its minimum bets. */
  readonly dearest: number;
  readonly withFees: readonly string[];
  readonly sides: Readonly<Record<"right" | "wrong", readonly string[]>>;
}

type List = (table: CrapsTable, seat: CrapsSeat) => readonly Move[];

const layouts = new WeakMap<Terms, Map<string, EmptyLayout[]>>();

/**
 * Nearly every spot on a layout is empty, and betting on one is the same for everyone under the same terms. So those
 * moves are listed once, and a table's own work is only for the spots that its money makes different.
 */
export function emptySpots(table: CrapsTable, seat: CrapsSeat, list: List): Common | undefined {
  if (runOver(table)) return undefined;
  const { moves, dearest, withFees, sides } = emptyLayout(table, seat, list);
  if (seat.ledger.balance < dearest) return undefined;
  const book = bookOf(table);
  const except = new Set(withFees);
  for (const side of ["right", "wrong"] as const)
    if (opponentOf(table, side)) for (const id of sides[side]) except.add(id);
  for (const { betId } of seat.positions) {
    const odds = book.odds.get(betId);
    except.add(betId);
    if (odds) except.add(odds.id);
  }
  return { moves, except: [...except] };
}

function emptyLayout(table: CrapsTable, seat: CrapsSeat, list: List): EmptyLayout {
  const { state } = table;
  const { ending, number, newShooter, afterSeven } = state.puck;
  const terms = termsOf(table);
  const byRules = layouts.get(terms) ?? new Map<string, EmptyLayout[]>();
  const byMoment = byRules.get(state.ruleSet) ?? [];
  const moment = ending ? 8 : 4 * Number(number === COME_OUT) + 2 * Number(newShooter) + Number(afterSeven);
  const known = byMoment[moment];
  if (known) return known;

  const anyone = { ...seat, positions: [], choice: null, ledger: { ...seat.ledger, balance: MAX_MONEY } };
  const moves = list({ ...table, state: { ...state, seats: [anyone] } }, anyone);
  const book = bookOf(table);
  const ids = (wanted: (bet: Bet) => boolean): string[] => book.bets.filter(wanted).map(({ id }) => id);
  byMoment[moment] = {
    moves,
    dearest: Math.max(...moves.map(({ action }) => action.amount as number)),
    withFees: ids((bet) => book.hasFee(bet)),
    sides: { right: ids(({ stance }) => stance === "right"), wrong: ids(({ stance }) => stance === "wrong") },
  };
  layouts.set(terms, byRules.set(state.ruleSet, byMoment));
  return byMoment[moment];
}
