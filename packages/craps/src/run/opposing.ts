import type { Bet } from "../bets/rule-book.ts";
import { bookOf, type CrapsTable } from "../table/rules.ts";
import type { CrapsSeat } from "../table/state.ts";

/** Returns the first position that bets against `stance`, if the table is in a run that refuses opposing bets. */
export function opponentOf(table: CrapsTable, stance: Bet["stance"]): { seat: CrapsSeat; bet: Bet } | undefined {
  const { state, rules } = table;
  if (!stance || !state.run || !rules.settings.run.refuseOpposing) return undefined;
  const book = bookOf(table);
  for (const seat of state.seats) {
    for (const { betId } of seat.positions) {
      const bet = book.bet(betId);
      if (bet.stance && bet.stance !== stance) return { seat, bet };
    }
  }
  return undefined;
}
