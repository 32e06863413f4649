import type { BetId } from "../bets/bet-id.ts";
import type { Bet } from "../bets/rule-book.ts";
import { bookOf, type CrapsTurn } from "./rules.ts";
import type { KeptBet } from "./state.ts";

/** Replaces the bets that a seat keeps up. A seat that keeps none has no such field. */
export function setKept(turn: CrapsTurn, seatId: string, kept: readonly KeptBet[]): void {
  if (kept.length > 0) turn.edit(seatId).kept = kept;
  else if (turn.seat(seatId).kept) delete turn.edit(seatId).kept;
}

/** Keeps a bet up as it now stands on the layout. Bets that a run would refuse beside it are no longer kept. */
export function keepBet(turn: CrapsTurn, seatId: string, bet: Bet): void {
  const { positions, kept = [] } = turn.seat(seatId);
  const position = positions.find(({ betId }) => betId === bet.id);
  if (!position) return;
  const oneSided = bet.stance && turn.state.run && turn.rules.settings.run.refuseOpposing;
  const others = kept.filter(
    ({ betId }) => betId !== bet.id && !(oneSided && (bookOf(turn).bet(betId).stance ?? bet.stance) !== bet.stance),
  );
  setKept(turn, seatId, [...others, { betId: bet.id, stake: position.stake, called: position.called }]);
}

/** Stops keeping a bet up, and the odds behind it. */
export function dropKept(turn: CrapsTurn, seatId: string, dropped: BetId): void {
  const { kept } = turn.seat(seatId);
  if (!kept) return;
  const odds = bookOf(turn).odds.get(dropped)?.id;
  setKept(
    turn,
    seatId,
    kept.filter(({ betId }) => betId !== dropped && betId !== odds),
  );
}
