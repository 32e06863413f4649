import { type Candidate, formatMoney, nameField, type Refusal, refusal } from "@boxman/engine";
import { z } from "zod";
import { COME_OUT } from "../../bets/bet-rule.ts";
import type { Bet } from "../../bets/rule-book.ts";
import { isWorking } from "../../round/layout.ts";
import { amountRange, feeToAdd, type Standing } from "../../round/placing.ts";
import { refuseCall, refusePlacing, refuseTakeDown } from "../../round/refusals.ts";
import { opponentOf } from "../../run/opposing.ts";
import { runOver } from "../../run/run-state.ts";
import { isBanned, termsOf } from "../../run/terms.ts";
import { emptySpots } from "../empty-spots.ts";
import { betsAmong, changeLayout, returnBet, standingOf, unknownBet } from "../positions.ts";
import { bookOf, type CrapsTable, seatAction } from "../rules.ts";
import type { CrapsSeat } from "../state.ts";

const BETTOR = { roles: ["bettor"], spectator: refusal("SPECTATOR_CANNOT_BET", "Spectators cannot bet.") };

function layoutInputs({ state: { puck, run } }: CrapsTable, { positions }: CrapsSeat): unknown[] {
  return [positions, puck.number, puck.ending, puck.newShooter, puck.afterSeven, run?.ante, run?.boss, run?.ended];
}

function refuseOn(
  table: CrapsTable,
  betId: string,
  seat: CrapsSeat,
  refuse: (bet: Bet, standing: Standing) => Refusal | undefined,
): Refusal | undefined {
  const bet = bookOf(table).byId.get(betId);
  return runOver(table) ?? (bet ? refuse(bet, standingOf(table, seat)) : unknownBet(table, betId));
}

/** What a run forbids beyond the round's own rules. */
function refuseInRun(table: CrapsTable, bet: Bet): Refusal | undefined {
  if (!table.state.run) return undefined;
  const { effects, boss } = termsOf(table);
  if (isBanned(effects, bet)) return refusal("BET_BANNED", `${bet.name} is banned by ${boss}.`);
  const opponent = opponentOf(table, bet.stance);
  if (!opponent) return undefined;
  const theirs = `${opponent.seat.id}'s ${opponent.bet.name.toLowerCase()}`;
  return refusal("OPPOSING_BET", `${bet.name} opposes ${theirs}, and a run plays one side at a time.`);
}

export const PLACE_BET = seatAction(
  "PLACE_BET",
  { betId: nameField, amount: z.number() },
  {
    ...BETTOR,
    inputs(table, seat) {
      const { state } = table;
      const inputs = layoutInputs(table, seat);
      inputs.push(seat.ledger.balance);
      if (state.run) for (const { positions } of state.seats) inputs.push(positions);
      return inputs;
    },
    common: emptySpots,
    candidates(table, seat, subjects) {
      const standing = standingOf(table, seat);
      const candidates: Candidate<{ type: "PLACE_BET"; player: string; betId: string; amount: number }>[] = [];
      for (const bet of betsAmong(table, subjects)) {
        if (bet.made === "never") continue;
        const range = amountRange(bet, standing);
        // Odds cost nothing to take, so they default to full.
        const amount = bet.flat ? range.max : range.min;
        candidates.push({
          action: { type: "PLACE_BET", player: seat.id, betId: bet.id, amount },
          label: bet.name,
          range,
        });
      }
      return candidates;
    },
    refuse(table, { betId, amount }, seat) {
      const bet = bookOf(table).byId.get(betId);
      if (!bet) return runOver(table) ?? unknownBet(table, betId);
      return (
        runOver(table) ?? refusePlacing(bet, amount, standingOf(table, seat), table.quiet) ?? refuseInRun(table, bet)
      );
    },
    apply(turn, { betId, amount }, { id }) {
      const bet = bookOf(turn).byId.get(betId) as Bet;
      changeLayout(turn, id, (layout) => {
        turn.post(id, -amount, "stake", bet.id);
        turn.post(id, -feeToAdd(bet, amount, layout), "commission", bet.id);
        layout.place(bet, amount);
      });
    },
  },
);

export const REMOVE_BET = seatAction(
  "REMOVE_BET",
  { betId: nameField },
  {
    ...BETTOR,
    inputs: layoutInputs,
    candidates: (table, { id: player, positions }) =>
      positions.map(({ betId, stake }) => ({
        action: { type: "REMOVE_BET", player, betId },
        label: `Take down ${bookOf(table).bet(betId).name} (${formatMoney(stake)})`,
      })),
    refuse: (table, { betId }, seat) => refuseOn(table, betId, seat, refuseTakeDown),
    apply: (turn, { betId }, { id }) => returnBet(turn, id, bookOf(turn).byId.get(betId) as Bet),
  },
);

export const SET_WORKING = seatAction(
  "SET_WORKING",
  { betId: nameField, working: z.boolean() },
  {
    ...BETTOR,
    inputs: layoutInputs,
    candidates: (table, { id: player, positions }) =>
      positions
        .filter(({ betId }) => bookOf(table).bet(betId).callable)
        .map(({ betId, called }) => {
          const bet = bookOf(table).bet(betId);
          const working = !isWorking(bet, called, table.state.puck.number === COME_OUT);
          return {
            action: { type: "SET_WORKING", player, betId, working },
            label: `Call ${bet.name} ${working ? "on" : "off"}`,
          };
        }),
    refuse: (table, { betId }, seat) => refuseOn(table, betId, seat, refuseCall),
    apply: (turn, { betId, working }, { id }) =>
      changeLayout(turn, id, (layout) => layout.call(layout.rules.byId.get(betId) as Bet, working)),
  },
);
