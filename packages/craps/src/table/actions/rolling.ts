import { notRigged, playerOf, refusal } from "@boxman/engine";
import { z } from "zod";
import { runOver } from "../../run/run-state.ts";
import { cannotThrow, startRound, stillBetting, stillShopping, waitingFor } from "../pace.ts";
import { seatAction } from "../rules.ts";
import { bettorsOf, shooterOf } from "../state.ts";
import { throwDice } from "../throw-dice.ts";

const share = z.number().min(0).max(1);
const skillInput = z.object({ power: share, angle: share, hold: share });
const face = z.int().min(1).max(6);

export const ROLL = seatAction(
  "ROLL",
  { skillInput: skillInput.optional() },
  {
    roles: ["shooter", "bot_shooter"],
    candidates: (_table, { id: player }) => [{ action: { type: "ROLL", player }, label: "Roll" }],
    refuse(table, _action, seat) {
      const { state } = table;
      if (seat.id !== state.shooter) return refusal("NOT_SHOOTER", "Someone else has the dice.");
      const betting = stillBetting(state);
      return cannotThrow(table) ?? (betting.length > 0 ? waitingFor("BETS_OPEN", betting, "betting") : undefined);
    },
    apply: (turn, action) => throwDice(turn, action.skillInput),
  },
);

/** A page sends this unasked. With `afterRolls`, one that arrives late cannot close a shop that has opened since. */
export const START_ROUND = seatAction(
  "START_ROUND",
  { afterRolls: z.int().min(0).optional() },
  {
    roles: ["bettor", "shooter"],
    candidates: ({ state }, { id: player, role }) =>
      role === "bettor"
        ? [{ action: { type: "START_ROUND", player }, label: state.run?.shop ? "Leave the shop" : "Next round" }]
        : [],
    refuse(table, { afterRolls }, seat) {
      const { state } = table;
      if (!state.puck.ending) return runOver(table) ?? refusal("ROUND_IN_PROGRESS", "This round has not ended.");
      if ((afterRolls ?? state.rolls) !== state.rolls) return refusal("TOO_LATE", "The dice have been thrown since.");
      const shopping = stillShopping(state);
      const waiting = shopping.length > 0 && shopping.every(({ id }) => id !== playerOf(seat));
      return runOver(table) ?? (waiting ? waitingFor("SHOP_OPEN", shopping, "shopping") : undefined);
    },
    apply(turn, _action, seat) {
      if (stillShopping(turn.state).every(({ id }) => id === playerOf(seat))) startRound(turn);
      else turn.edit(playerOf(seat)).ready = true;
    },
  },
);

/** Done betting for this roll. A bot shooter throws once everyone has said so. */
export const READY = seatAction(
  "READY",
  {},
  {
    roles: ["bettor"],
    candidates({ state }, { id: player }) {
      const shooter = shooterOf(state);
      if (shooter?.owner === player) return [];
      return [
        {
          action: { type: "READY", player },
          label: shooter?.role === "bot_shooter" ? "Ready to roll" : "Done betting",
        },
      ];
    },
    refuse(table, _action, { ready }) {
      const already = ready && shooterOf(table.state)?.role !== "bot_shooter";
      return (
        cannotThrow(table) ?? (already ? refusal("ALREADY_READY", "The table knows that you are ready.") : undefined)
      );
    },
    apply(turn, _action, { id }) {
      turn.edit(id).ready = true;
      if (shooterOf(turn.state)?.role === "bot_shooter" && stillBetting(turn.state).length === 0) throwDice(turn);
    },
  },
);

/** Asks the shooter to wait, before every roll, until this bettor is `READY` or has timed out. */
export const WAIT_FOR_ME = seatAction(
  "WAIT_FOR_ME",
  { wait: z.boolean() },
  {
    roles: ["bettor"],
    duringChoice: true,
    candidates({ state }, { id: player, waitForMe }) {
      const label = waitForMe ? "Roll without waiting for me" : "Wait for my bets before each roll";
      return bettorsOf(state).length > 1 ? [{ action: { type: "WAIT_FOR_ME", player, wait: !waitForMe }, label }] : [];
    },
    refuse: runOver,
    apply(turn, { wait }, { id }) {
      turn.edit(id).waitForMe = wait;
    },
  },
);

/** At a development table, sets how the next rolls fall before any chip bends them. */
export const FORCE_DICE = seatAction(
  "FORCE_DICE",
  { dice: z.array(z.tuple([face, face])).max(10_000) },
  {
    duringChoice: true,
    refuse: notRigged,
    apply(turn, { dice }) {
      turn.state.forcedDice = dice;
    },
  },
);
