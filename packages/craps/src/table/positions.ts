import { didYouMean, type Refusal, refusal } from "@boxman/engine";
import type { Bet } from "../bets/rule-book.ts";
import { Layout, type Position } from "../round/layout.ts";
import type { Payout } from "../round/pay.ts";
import type { Standing } from "../round/placing.ts";
import { termsOf } from "../run/terms.ts";
import { emit, type SettlementFacts } from "./events.ts";
import { bookOf, type CrapsTable, type CrapsTurn } from "./rules.ts";
import type { CrapsSeat } from "./state.ts";

/** One seat's layout is asked for again and again, by `moves()` for every bet and then by the action itself. */
let lastLaid: { readonly positions: readonly Position[]; readonly layout: Layout } | undefined;

function layoutOf(table: CrapsTable, positions: readonly Position[]): Layout {
  const book = bookOf(table);
  if (lastLaid?.positions !== positions || lastLaid.layout.rules !== book) {
    lastLaid = { positions, layout: new Layout(book, positions) };
  }
  return lastLaid.layout;
}

/** Its layout must be neither changed nor kept. */
export function standingOf(table: CrapsTable, { positions, ledger: { balance } }: CrapsSeat): Standing {
  return { puck: table.state.puck, layout: layoutOf(table, positions), limits: termsOf(table).limits, balance };
}

/** A layout to change, and then to `storeLayout`. */
export function takeLayout(table: CrapsTable, { positions }: CrapsSeat): Layout {
  const layout = layoutOf(table, positions);
  lastLaid = undefined;
  return layout;
}

export function storeLayout(turn: CrapsTurn, seatId: string, layout: Layout, changed = true): void {
  if (changed) turn.edit(seatId).positions = layout.positions();
  lastLaid = { positions: turn.seat(seatId).positions, layout };
}

export function changeLayout(turn: CrapsTurn, seatId: string, change: (layout: Layout) => void): void {
  const layout = takeLayout(turn, turn.seat(seatId));
  change(layout);
  storeLayout(turn, seatId, layout);
}

/** The table's bets that have these ids, or all of them. */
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
  payout: Payout,
  { by, score = 0, staysUp = false }: Pick<SettlementFacts, "by"> & Partial<Pick<SettlementFacts, "score" | "staysUp">>,
): void {
  const bankroll = turn.seat(player).ledger.balance;
  const { betId, kind, stake, principalReturned, principalLost } = payout;
  emit(turn, {
    type: "SETTLED",
    player,
    betId,
    kind,
    stake,
    payout: payout.payout,
    principalReturned,
    principalLost,
    score,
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
    emitSettled(turn, player, payout, { by: returned ? "take-down" : "leaving" });
  });
}

/** Takes a position down, with any odds behind it: a push that chips do not see. */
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
