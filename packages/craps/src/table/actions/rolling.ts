import { findSeat, notRigged, playerOf, refusal } from "@boxman/engine";
import { z } from "zod";
import { raiseForAll } from "../../chips/reactions.ts";
import { runOver } from "../../run/run-state.ts";
import { emit } from "../events.ts";
import { type CrapsTurn, changeRun, crapsAction, roundOf } from "../rules.ts";
import { shooterOf } from "../state.ts";
import { throwDice } from "../throw-dice.ts";
import { cannotThrow, stillBetting, stillShopping, throwsWhenReady, waitingFor } from "../waiting.ts";

const share = z.number().min(0).max(1);
const face = z.int().min(1).max(6);

export const ROLL = crapsAction({
  roles: ["shooter", "bot_shooter"],
  fields: { skillInput: z.object({ power: share, angle: share, hold: share }).optional() },
  candidates: () => [{ label: "Roll" }],
  refuse(table, _action, seat) {
    if (seat.id !== table.state.shooter) return refusal("NOT_SHOOTER", "Someone else has the dice.");
    const betting = stillBetting(table);
    return cannotThrow(table) ?? (betting.length > 0 ? waitingFor("BETS_OPEN", betting, "betting") : undefined);
  },
  apply: (turn, { skillInput }) => throwDice(turn, skillInput),
});

export function startRound(turn: CrapsTurn): void {
  const { state } = turn;
  const round = roundOf(turn);
  round.next();
  state.puck = round.save();
  state.sevenedOut = false;
  if (state.run?.shop) {
    changeRun(turn).shop = null;
    raiseForAll(turn, { type: "shopClose" });
  }
  for (const { id, ready, actionsTaken } of state.seats) {
    if (ready) turn.edit(id).ready = false;
    if (actionsTaken) delete turn.edit(id).actionsTaken;
  }
  emit(turn, { type: "ROUND_STARTED" });
  raiseForAll(turn, { type: "roundStart" });
}

/**
 * Starts the next round. A client may send the number of rolls that it has seen as `afterRolls`, so that a request
 * which arrives late cannot close a shop that has opened since.
 */
export const START_ROUND = crapsAction({
  roles: ["bettor", "shooter"],
  fields: { afterRolls: z.int().min(0).optional() },
  candidates: ({ state }, { role }) =>
    role === "bettor" ? [{ label: state.run?.shop ? "Leave the shop" : "Next round" }] : [],
  refuse(table, { afterRolls }, seat) {
    const { state } = table;
    if (!roundOf(table).finished) return runOver(table) ?? refusal("ROUND_IN_PROGRESS", "This round has not ended.");
    if ((afterRolls ?? state.rolls) !== state.rolls) return refusal("TOO_LATE", "The dice have been thrown since.");
    const shopping = stillShopping(state);
    const waiting = shopping.length > 0 && findSeat(state, playerOf(seat))?.ready;
    return runOver(table) ?? (waiting ? waitingFor("SHOP_OPEN", shopping, "shopping") : undefined);
  },
  apply(turn, _action, seat) {
    if (stillShopping(turn.state).every(({ id }) => id === playerOf(seat))) startRound(turn);
    else turn.edit(playerOf(seat)).ready = true;
  },
});

/**
 * Marks a bettor as done betting for this roll. If the shooter is a bot or is away, the dice are thrown as soon as the
 * last bettor is ready.
 */
export const READY = crapsAction({
  roles: ["bettor"],
  candidates({ state }, { id }) {
    const owner = shooterOf(state)?.owner;
    if (!throwsWhenReady(state) || owner === id) return [{ label: "Done betting" }];
    return [{ label: owner ? `Roll for ${owner}` : "Ready to roll" }];
  },
  refuse(table, _action, { ready }) {
    const already = ready && !throwsWhenReady(table.state);
    return (
      cannotThrow(table) ?? (already ? refusal("ALREADY_READY", "The table knows that you are ready.") : undefined)
    );
  },
  apply(turn, _action, { id }) {
    Object.assign(turn.edit(id), { ready: true, away: false });
    if (throwsWhenReady(turn.state) && stillBetting(turn).length === 0) throwDice(turn);
  },
});

/** Asks the shooter to wait, before every roll, until this bettor is `READY` or has timed out. */
export const WAIT_FOR_ME = crapsAction({
  roles: ["bettor"],
  fields: { wait: z.boolean() },
  duringChoice: true,
  candidates: (_table, { waitForMe }) => [
    {
      action: { wait: !waitForMe },
      label: waitForMe ? "Roll without waiting for me" : "Wait for my bets before each roll",
    },
  ],
  refuse: runOver,
  apply(turn, { wait }, { id }) {
    turn.edit(id).waitForMe = wait;
  },
});

/** At a development table, this sets how the next rolls fall, before any chip changes them. */
export const FORCE_DICE = crapsAction({
  fields: { dice: z.array(z.tuple([face, face])).max(10_000) },
  duringChoice: true,
  refuse: notRigged,
  apply(turn, { dice }) {
    turn.state.forcedDice = dice;
  },
});
