import { emptyLoadout, giveStartingProducts, nameField, notRigged, refusal } from "@boxman/engine";
import { FIRST_PUCK } from "../round/puck.ts";
import { returnEveryBet } from "../table/positions.ts";
import { type CrapsTurn, crapsAction } from "../table/rules.ts";
import { bettorsOf } from "../table/state.ts";
import { startBlind } from "./blinds.ts";
import { dealBoss, setBoss } from "./bosses.ts";
import { offerCores } from "./picks.ts";
import { NO_RUN } from "./run-state.ts";

function resetSeats(turn: CrapsTurn): void {
  for (const { id, role, loadout, holdings } of turn.state.seats) {
    const seat = turn.edit(id);
    seat.loadout = emptyLoadout(loadout.capacity);
    seat.holdings = { items: [], capacity: holdings.capacity };
    seat.choice = null;
    delete seat.questions;
    delete seat.used;
    delete seat.kept;
    delete seat.actionsTaken;
    seat.wins = {};
    if (role !== "bettor") continue;
    returnEveryBet(turn, id);
    turn.post(id, turn.rules.settings.run.bankroll - turn.seat(id).ledger.balance, "run-start");
  }
}

export const START_RUN = crapsAction({
  roles: ["bettor"],
  candidates: ({ state }) => (state.run ? [] : [{ label: "Start a run" }]),
  refuse({ state }, _action, seat) {
    if (state.run) return refusal("RUN_ALREADY_STARTED", "A table has one run.");
    return state.host === seat.id ? undefined : refusal("NOT_HOST", "Only the host can start a run.");
  },
  apply(turn) {
    resetSeats(turn);
    turn.state.puck = FIRST_PUCK;
    turn.state.history = [];
    delete turn.state.faces;
    delete turn.state.expired;
    turn.state.run = {
      ante: 0,
      target: 0,
      betLevels: {},
      shop: null,
      boss: null,
      nextBoss: dealBoss(turn, 1, []),
      bossesSeen: [],
      sevenOuts: 0,
      sevenOutsAllowed: null,
      extraSevenOuts: 0,
      rolls: 0,
      score: 0,
      won: false,
      ended: null,
    };
    for (const { id } of turn.state.seats) giveStartingProducts(turn, id);
    startBlind(turn, 1);
    for (const { id } of bettorsOf(turn.state)) offerCores(turn, id);
  },
});

/** At a development table, puts a boss in force, or with null takes it away. */
export const FORCE_BOSS = crapsAction({
  fields: { ruleId: nameField.nullable() },
  duringChoice: true,
  refuse(table, { ruleId }) {
    const known = ruleId === null || table.content.rules.has(ruleId);
    const unknown = known ? undefined : refusal("UNKNOWN_RULE", `This table has no boss ${ruleId}.`);
    return notRigged(table) ?? (table.state.run ? unknown : NO_RUN);
  },
  apply(turn, { ruleId }) {
    setBoss(turn, ruleId);
  },
});
