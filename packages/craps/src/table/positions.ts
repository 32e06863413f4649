import { didYouMean, MAX_MONEY, type Refusal, refusal } from "@boxman/engine";
import type { Bet } from "../bets/rule-book.ts";
import type { Settlement } from "../chips/settlement.ts";
import { Layout, type Position } from "../round/layout.ts";
import type { Payout } from "../round/pay.ts";
import type { BetContext } from "../round/placing.ts";
import { termsOf } from "../run/terms.ts";
import { emit, type SettlementFacts } from "./events.ts";
import { bookOf, type CrapsTable, type CrapsTurn, roundOf } from "./rules.ts";
import type { CrapsSeat } from "./state.ts";

/** Lists the positions that count towards a run's limits on the whole layout, which are all but the odds. */
export function limitedPositions(table: CrapsTable, { positions }: CrapsSeat): Position[] {
  const book = bookOf(table);
  return positions.filter(({ betId }) => !book.bet(betId).flat);
}

/** Returns how much a bettor may still add to the layout. */
function roomOnLayout(table: CrapsTable, seat: CrapsSeat): number {
  const most = termsOf(table).limits.layout;
  if (most === MAX_MONEY) return most;
  return Math.max(
    0,
    limitedPositions(table, seat).reduce((room, { stake }) => room - stake, most),
  );
}

export function betContext(table: CrapsTable, seat: CrapsSeat): BetContext {
  const { positions, ledger } = seat;
  const stakeOn = ({ id }: Bet): number => positions.find(({ betId }) => betId === id)?.stake ?? 0;
  const { limits } = termsOf(table);
  return {
    round: roundOf(table),
    layout: { stakeOn },
    limits,
    balance: ledger.balance,
    room: roomOnLayout(table, seat),
  };
}

export function changeLayout(turn: CrapsTurn, seatId: string, change: (layout: Layout) => void): void {
  const layout = new Layout(bookOf(turn), turn.seat(seatId).positions);
  change(layout);
  turn.edit(seatId).positions = layout.positions();
}

/** Returns the table's bets that have these ids, or all of them. */
export function betsAmong(table: CrapsTable, ids?: readonly string[]): readonly Bet[] {
  const { bets, byId } = bookOf(table);
  return ids ? ids.map((id) => byId.get(id)).filter((bet) => bet !== undefined) : bets;
}

export function unknownBet(table: CrapsTable, betId: string): Refusal {
  const { ruleSet, byId, settings } = bookOf(table);
  const rules = settings.crapless ? "crapless" : ruleSet;
  return refusal("UNKNOWN_BET", `There is no bet "${betId}" under ${rules} rules.${didYouMean(betId, byId.keys())}`);
}

export function emitSettled(
  turn: CrapsTurn,
  player: string,
  settlement: Settlement,
  by: SettlementFacts["by"],
  staysUp = false,
): void {
  const bankroll = turn.seat(player).ledger.balance;
  const { betId, kind, stake, payout, principalReturned, principalLost, score = 0 } = settlement;
  emit(turn, {
    type: "SETTLED",
    player,
    score,
    betId,
    kind,
    stake,
    payout,
    principalReturned,
    principalLost,
    by,
    staysUp,
    bankroll,
  });
}

function takeOff(turn: CrapsTurn, player: string, bet: Bet, returned: boolean): void {
  changeLayout(turn, player, (layout) => {
    const stake = layout.remove(bet);
    if (stake === 0) return;
    const principalReturned = returned ? stake : 0;
    turn.post(player, principalReturned, "take-down", bet.id);
    if (returned) turn.post(player, layout.rules.fee(bet, stake), "commission", bet.id);
    const payout: Payout = {
      betId: bet.id,
      kind: returned ? "push" : "loss",
      stake,
      payout: 0,
      principalReturned,
      principalLost: stake - principalReturned,
    };
    emitSettled(turn, player, payout, returned ? "take-down" : "leaving");
  });
}

/** Takes down a position and any odds behind it. This is logged as a push, but no chip's hook runs for it. */
export function returnBet(turn: CrapsTurn, player: string, bet: Bet): void {
  takeOff(turn, player, bet, true);
  const odds = bookOf(turn).odds.get(bet.id);
  if (odds) takeOff(turn, player, odds, true);
}

/** Clears a player's layout. Bets that `isForfeit` picks out are lost, and the others come back. */
export function returnEveryBet(turn: CrapsTurn, player: string, isForfeit?: (bet: Bet) => boolean): void {
  for (const { betId } of turn.seat(player).positions) {
    const bet = bookOf(turn).bet(betId);
    takeOff(turn, player, bet, !isForfeit?.(bet));
  }
}
