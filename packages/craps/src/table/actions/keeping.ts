import { formatMoney, nameField, refusal } from "@boxman/engine";
import { z } from "zod";
import type { BetId } from "../../bets/bet-id.ts";
import { isWorking, Layout } from "../../round/layout.ts";
import { amountRange, feeToAdd, maximumOn, minimumOn } from "../../round/placing.ts";
import { runOver } from "../../run/run-state.ts";
import { dropKept, setKept } from "../kept-bets.ts";
import { betContext, changeLayout, returnBet } from "../positions.ts";
import { bookOf, type CrapsTable, crapsAction, roundOf } from "../rules.ts";
import { type CrapsSeat, type KeptBet, wealthOf } from "../state.ts";
import { BETTOR, PLACE_BET } from "./betting.ts";

/** This much would be added to a kept bet now, at this `cost`, which includes any commission. */
export interface DueBet extends KeptBet {
  readonly amount: number;
  readonly cost: number;
}

/**
 * Works out what would bring each kept bet back to its stake, within the limits and the bankroll. It leaves out a bet
 * that is refused now or would be off for the next roll. Between rounds, it looks ahead to the come-out.
 */
export function dueBets(table: CrapsTable, seat: CrapsSeat): DueBet[] {
  if (!seat.kept) return [];
  const book = bookOf(table);
  const ahead = { ...table, state: { ...table.state, puck: { ...table.state.puck, ending: null } } };
  const comeOut = roundOf(ahead).point === null;
  const layout = new Layout(book, seat.positions);
  let { balance } = seat.ledger;
  // The rule book lists a flat bet before its odds, and the line before the rest.
  const inOrder = seat.kept.toSorted((a, b) => book.bet(a.betId).index - book.bet(b.betId).index);
  return inOrder.flatMap((kept) => {
    const { betId, stake, called } = kept;
    const bet = book.bet(betId);
    const wanted = stake - layout.stakeOn(bet);
    if (wanted <= 0 || !isWorking(bet, called, comeOut)) return [];
    const after = { ...seat, positions: layout.positions(), ledger: { ...seat.ledger, balance } };
    const context = betContext(ahead, after);
    const range = amountRange(bet, context);
    const amount = Math.max(range.min, Math.min(range.max, wanted));
    if (PLACE_BET.refuse?.(ahead, { type: "PLACE_BET", betId, amount }, after)) return [];
    const cost = amount + feeToAdd(bet, amount, context);
    layout.place(bet, amount);
    balance -= cost;
    return { ...kept, amount, cost };
  });
}

export function costOf(due: readonly DueBet[]): number {
  return due.reduce((sum, { cost }) => sum + cost, 0);
}

/**
 * Puts the kept bets back. The action names the `cost` that its player was shown, so that one which is sent twice, or
 * from a screen that has fallen behind, never stakes anything else.
 */
export const REPEAT_BETS = crapsAction({
  ...BETTOR,
  fields: { cost: z.number() },
  candidates(table, seat) {
    if (!seat.kept) return [];
    const cost = costOf(dueBets(table, seat));
    return [{ action: { cost }, label: `Put your bets back for ${formatMoney(cost)}` }];
  },
  refuse(table, { cost }, seat) {
    const over = runOver(table);
    if (over) return over;
    if (roundOf(table).finished) return refusal("ROUND_OVER", "Bets must wait for the next round to start.");
    const due = costOf(dueBets(table, seat));
    if (due === 0) return refusal("NOTHING_TO_REPEAT", "There is no bet to put back just now.");
    return due === cost ? undefined : refusal("TOO_LATE", `Putting your bets back now costs ${formatMoney(due)}.`);
  },
  apply(turn, _action, seat) {
    for (const { betId, amount, called } of dueBets(turn, seat)) {
      PLACE_BET.apply(turn, { type: "PLACE_BET", betId, amount }, turn.seat(seat.id));
      if (called) changeLayout(turn, seat.id, (layout) => layout.call(bookOf(turn).bet(betId), true));
    }
  },
});

/** Returns the kept bets at double or half their stakes, each within its limits and the bettor's wealth. */
function scaledBets(table: CrapsTable, seat: CrapsSeat, factor: number): KeptBet[] {
  const context = betContext(table, seat);
  return (seat.kept ?? []).map((kept) => {
    const bet = bookOf(table).bet(kept.betId);
    const most = Math.min(wealthOf(seat), bet.flat ? Number.POSITIVE_INFINITY : maximumOn(bet, context));
    const parts = Math.floor(Math.min(most, Math.min(most, kept.stake) * factor) / bet.parts);
    return { ...kept, stake: bet.parts * Math.max(parts, Math.ceil(minimumOn(bet, context.limits) / bet.parts)) };
  });
}

/**
 * Doubles or halves every kept stake. It stakes nothing: a position is added to when the bets are next put back. One
 * that is now too large comes down, if it may be made again.
 */
export const SCALE_BETS = crapsAction({
  ...BETTOR,
  fields: { factor: z.literal([0.5, 2]) },
  candidates: (_table, { kept }) =>
    kept
      ? [
          { action: { factor: 0.5 as const }, label: "Halve your bets" },
          { action: { factor: 2 as const }, label: "Double your bets" },
        ]
      : [],
  refuse(table, { factor }, seat) {
    const moved = scaledBets(table, seat, factor).some(({ stake }, at) =>
      factor > 1 ? stake > (seat.kept?.[at]?.stake ?? 0) : stake < (seat.kept?.[at]?.stake ?? 0),
    );
    const stuck = refusal("AT_LIMIT", `Your bets are as ${factor > 1 ? "large" : "small"} as they can be.`);
    return runOver(table) ?? (moved ? undefined : stuck);
  },
  apply(turn, { factor }, seat) {
    const kept = scaledBets(turn, seat, factor);
    const round = roundOf(turn);
    setKept(turn, seat.id, kept);
    for (const { betId, stake } of factor < 1 ? kept : []) {
      const bet = bookOf(turn).bet(betId);
      // A bonus bet would lose the numbers that it has collected.
      const tooLarge = seat.positions.some((each) => each.betId === betId && each.stake > stake && each.marks === 0);
      if (tooLarge && round.isAt(bet.takenDown) && round.isAt(bet.made)) returnBet(turn, seat.id, bet);
    }
  },
});

/** Stops keeping a bet up. A stake that is on the layout stays there. */
export const STOP_KEEPING = crapsAction({
  ...BETTOR,
  fields: { betId: nameField },
  candidates: (table, { kept = [] }) =>
    kept.map(({ betId }) => ({ action: { betId }, label: `Stop keeping ${bookOf(table).bet(betId).name} up` })),
  refuse: (table, { betId }, { kept }) =>
    runOver(table) ??
    (kept?.some((each) => each.betId === betId) ? undefined : refusal("NOT_KEPT", "You are not keeping that bet up.")),
  apply: (turn, { betId }, { id }) => dropKept(turn, id, betId as BetId),
});
