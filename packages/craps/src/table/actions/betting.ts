import { countOf, formatMoney, nameField, type Refusal, refusal } from "@boxman/engine";
import { z } from "zod";
import type { BetId } from "../../bets/bet-id.ts";
import type { Bet } from "../../bets/rule-book.ts";
import { raiseAt } from "../../chips/reactions.ts";
import { isWorking } from "../../round/layout.ts";
import { amountRange, type BetContext, feeToAdd } from "../../round/placing.ts";
import { refuseCall, refusePlacing, refuseTakeDown } from "../../round/refusals.ts";
import { opponentOf } from "../../run/opposing.ts";
import { runOver } from "../../run/run-state.ts";
import { isBanned, isInRun, termsOf } from "../../run/terms.ts";
import { dropKept, keepBet, setKept } from "../kept-bets.ts";
import { betContext, betsAmong, changeLayout, limitedPositions, returnBet, unknownBet } from "../positions.ts";
import { bookOf, type CrapsTable, crapsAction, roundOf } from "../rules.ts";
import type { CrapsSeat } from "../state.ts";

export const BETTOR = { roles: ["bettor"], spectator: refusal("SPECTATOR_CANNOT_BET", "Spectators cannot bet.") };

function refuseOn(
  table: CrapsTable,
  betId: string,
  seat: CrapsSeat,
  refuse: (bet: Bet, context: BetContext) => Refusal | undefined,
): Refusal | undefined {
  const bet = bookOf(table).byId.get(betId);
  return runOver(table) ?? (bet ? refuse(bet, betContext(table, seat)) : unknownBet(table, betId));
}

/** Refuses a bet that the round allows but a run does not, such as one that the boss bans or that opposes another. */
function refuseInRun(table: CrapsTable, bet: Bet, seat: CrapsSeat): Refusal | undefined {
  if (!table.state.run) return undefined;
  const { effects, boss } = termsOf(table);
  if (isBanned(effects, bet)) return refusal("BET_BANNED", `${bet.name} is banned by ${boss}.`);
  if (!isInRun(table.rules.settings, bet)) return refusal("BET_NOT_OFFERED", `${bet.name} cannot be bet in this run.`);
  const { mostBets } = table.rules.settings.run;
  if (mostBets > 0 && !bet.flat) {
    const counted = limitedPositions(table, seat);
    if (counted.length >= mostBets && counted.every(({ betId }) => betId !== bet.id))
      return refusal("TOO_MANY_BETS", `You may have ${countOf(mostBets, "bet")} up at once, odds aside.`);
  }
  const opponent = opponentOf(table, bet.stance);
  if (!opponent) return undefined;
  const theirs = `${opponent.seat.id}'s ${opponent.bet.name.toLowerCase()}`;
  return refusal("OPPOSING_BET", `${bet.name} opposes ${theirs}, and a run plays one side at a time.`);
}

export const PLACE_BET = crapsAction({
  ...BETTOR,
  fields: { betId: nameField, amount: z.number(), keep: z.boolean().optional() },
  candidates(table, seat, subjects) {
    const context = betContext(table, seat);
    return betsAmong(table, subjects)
      .filter((bet) => bet.made !== "never")
      .map((bet) => {
        const range = amountRange(bet, context);
        // The house has no edge on odds, so the suggested amount is the most that the player may take.
        return { action: { betId: bet.id, amount: bet.flat ? range.max : range.min }, label: bet.name, range };
      });
  },
  refuse: (table, { betId, amount }, seat) =>
    refuseOn(
      table,
      betId,
      seat,
      (bet, context) => refusePlacing(bet, amount, context, table.quiet) ?? refuseInRun(table, bet, seat),
    ),
  apply(turn, { betId, amount, keep }, seat) {
    const bet = bookOf(turn).bet(betId as BetId);
    const fee = feeToAdd(bet, amount, betContext(turn, seat));
    turn.post(seat.id, -amount, "stake", bet.id);
    turn.post(seat.id, -fee, "commission", bet.id);
    changeLayout(turn, seat.id, (layout) => roundOf(turn, [layout]).place(bet.id, amount));
    if (keep) keepBet(turn, seat.id, bet);
    raiseAt(turn, seat.id, { type: "bet", betId: bet.id, amount });
  },
});

export const REMOVE_BET = crapsAction({
  ...BETTOR,
  fields: { betId: nameField },
  candidates: (table, { positions }) =>
    positions.map(({ betId, stake }) => ({
      action: { betId },
      label: `Take down ${bookOf(table).bet(betId).name} (${formatMoney(stake)})`,
    })),
  refuse: (table, { betId }, seat) => refuseOn(table, betId, seat, refuseTakeDown),
  apply(turn, { betId }, { id }) {
    returnBet(turn, id, bookOf(turn).bet(betId as BetId));
    dropKept(turn, id, betId as BetId);
  },
});

function removableBets(table: CrapsTable, { positions }: CrapsSeat): Bet[] {
  return positions.map(({ betId }) => bookOf(table).bet(betId)).filter((bet) => roundOf(table).isAt(bet.takenDown));
}

/**
 * Takes down every bet that may come down. It is one action, so that an ante cannot be cleared half way through. No bet
 * is kept up afterwards, unless they came down to reach the target.
 */
export const CLEAR_BETS = crapsAction({
  ...BETTOR,
  candidates: () => [{ label: "Take down every bet" }],
  refuse: (table, _action, seat) =>
    runOver(table) ??
    (seat.kept || removableBets(table, seat).length > 0
      ? undefined
      : refusal("NO_POSITION", "No bet of yours can come down just now.")),
  apply(turn, _action, seat) {
    for (const bet of removableBets(turn, seat)) returnBet(turn, seat.id, bet);
    const { run } = turn.state;
    if (!run || turn.seat(seat.id).ledger.balance < run.target) setKept(turn, seat.id, []);
  },
});

export const SET_WORKING = crapsAction({
  ...BETTOR,
  fields: { betId: nameField, working: z.boolean() },
  candidates: (table, { positions }, subjects) =>
    positions.flatMap(({ betId, called }) => {
      if (subjects && !subjects.includes(betId)) return [];
      const bet = bookOf(table).bet(betId);
      const working = !isWorking(bet, called, roundOf(table).point === null);
      return bet.callable ? { action: { betId, working }, label: `Call ${bet.name} ${working ? "on" : "off"}` } : [];
    }),
  refuse: (table, { betId }, seat) => refuseOn(table, betId, seat, refuseCall),
  apply(turn, { betId, working }, { id, kept = [] }) {
    changeLayout(turn, id, (layout) => layout.call(bookOf(turn).bet(betId as BetId), working));
    setKept(
      turn,
      id,
      kept.map((each) => (each.betId === betId ? { ...each, called: working } : each)),
    );
  },
});
