import {
  emptyLoadout,
  giveStartingProducts,
  joinTable,
  leaveTable,
  refusal,
  removePlayer,
  type Seat,
  SPECTATOR,
  unseat,
} from "@boxman/engine";
import { endRun } from "../../run/endings.ts";
import { offerCores } from "../../run/picks.ts";
import { joiningUnranks, noteDeparture } from "../../run/ranking.ts";
import { runOver } from "../../run/run-state.ts";
import { emit } from "../events.ts";
import { returnEveryBet } from "../positions.ts";
import { type CrapsTable, type CrapsTurn, crapsAction, roundOf } from "../rules.ts";
import { bettorsOf, type CrapsSeat, canShoot, type Role, shooterOf } from "../state.ts";
import { exit } from "../throw-dice.ts";

export const ROLES: readonly Role[] = ["bettor", SPECTATOR];

export function crapsSeat({ rules }: CrapsTable, seat: Seat): CrapsSeat {
  const { slots } = rules.settings;
  const bettor = seat.role === "bettor";
  return {
    ...seat,
    loadout: emptyLoadout(bettor ? slots.bettor : seat.role === SPECTATOR ? 0 : slots.shooter),
    holdings: { items: [], capacity: bettor ? slots.items : 0 },
    positions: [],
    wins: {},
    prices: {},
    ready: false,
    waitForMe: false,
    active: false,
    missed: 0,
    away: false,
  };
}

export function passDice(turn: CrapsTurn, shooter: string | null): void {
  const { state } = turn;
  if (state.shooter === shooter) return;
  Object.assign(state, { shooter, nextShooter: null, sevenedOut: false });
  emit(turn, { type: "SHOOTER_CHANGED", shooter });
}

export function openRoles(table: CrapsTable): readonly Role[] {
  const { state, rules } = table;
  if (state.deserted) return [];
  return bettorsOf(state).length < rules.settings.table.bettors && !runOver(table) ? ROLES : [SPECTATOR];
}

export const JOIN_TABLE = joinTable<CrapsTable, CrapsTurn>({
  refuse(table, role) {
    if (table.state.deserted) return refusal("TABLE_CLOSED", "Everyone has left this table.");
    if (openRoles(table).includes(role as Role)) return undefined;
    return runOver(table) ?? refusal("TABLE_FULL", "Every seat is taken.");
  },
  buyIn({ state, rules }) {
    const { run, table } = rules.settings;
    return state.run ? { usual: run.bankroll, most: run.bankroll } : { usual: table.bankroll, most: table.buyIn };
  },
  overBuyIn: "OVER_BUY_IN",
  seat: crapsSeat,
  apply(turn, player) {
    if (!turn.state.run) return;
    if (joiningUnranks(turn.state)) turn.state.ranked = false;
    giveStartingProducts(turn, player);
    offerCores(turn, player);
  },
});

function depart(turn: CrapsTurn, { id, role }: Seat, removed = false): void {
  const { state } = turn;
  if (role === "bettor") noteDeparture(turn, id);
  unseat(turn, id, exit, removed);
  if (!shooterOf(state)) passDice(turn, state.seats.find(canShoot)?.id ?? null);
  if (role !== "bettor" || bettorsOf(state).length > 0) return;
  state.deserted = true;
  if (state.run && !state.run.ended) endRun(turn, "abandoned");
}

/** A player leaves for good. What could come down is returned, and contract bets are lost. */
export const LEAVE_TABLE = leaveTable<CrapsTurn>(ROLES, {
  apply(turn, _action, seat) {
    returnEveryBet(turn, seat.id, (bet) => !roundOf(turn).isAt(bet.takenDown));
    depart(turn, seat);
  },
});

/** A player whom the host removes did not choose to go, so even their contract bets are returned. */
export const REMOVE_PLAYER = removePlayer<CrapsTurn>({
  apply(turn, seat) {
    returnEveryBet(turn, seat.id);
    depart(turn, seat, true);
  },
});

/** Marks a player as away. Their seat, bets and products wait for them, and their next action brings them back. */
export function stepAway(turn: CrapsTurn, player: string): void {
  Object.assign(turn.edit(player), { away: true, active: false });
  exit(turn, player);
}

export const STEP_AWAY = crapsAction({
  roles: ["bettor"],
  duringChoice: true,
  candidates: () => [{ label: "Step away" }],
  apply(turn, _action, { id }) {
    // This is the one action that does not show its player to be there.
    turn.player = null;
    stepAway(turn, id);
  },
});
