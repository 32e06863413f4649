import { findSeat, giveStartingProducts, nameField, newSeat, type Refusal, refusal, sit } from "@boxman/engine";
import { runOver } from "../../run/run-state.ts";
import { type CrapsTable, type CrapsTurn, crapsAction, roundOf } from "../rules.ts";
import { type CrapsSeat, canShoot, type Role, shooterOf } from "../state.ts";
import { throwsWhenReady } from "../waiting.ts";
import { crapsSeat, passDice } from "./seats.ts";

/** A player's name cannot contain a colon, so no player can take these ids. */
const BOT_SHOOTER_ID = "house:bot";
const shooterId = (player: string): string => `${player}:shooter`;

function seatShooter(turn: CrapsTurn, id: string, role: Role, owner: string | null): void {
  sit(turn, crapsSeat(turn, { ...newSeat(id, role), owner }));
  if (turn.state.run) giveStartingProducts(turn, id);
  passDice(turn, turn.state.shooter ?? id);
}

export const TAKE_SHOOTER_SEAT = crapsAction({
  roles: ["bettor"],
  candidates: ({ state }, { id }) => (findSeat(state, shooterId(id)) ? [] : [{ label: "Take a turn as shooter" }]),
  refuse: (table, _action, { id }) =>
    findSeat(table.state, shooterId(id)) ? refusal("ALREADY_SHOOTER", "You have a shooter's seat.") : runOver(table),
  apply: (turn, _action, { id }) => seatShooter(turn, shooterId(id), "shooter", id),
});

export const ADD_BOT_SHOOTER = crapsAction({
  roles: ["bettor"],
  candidates: ({ state }) => (findSeat(state, BOT_SHOOTER_ID) ? [] : [{ label: "Add a bot shooter" }]),
  refuse(table, _action, { id }) {
    if (findSeat(table.state, BOT_SHOOTER_ID)) return refusal("ALREADY_SHOOTER", "This table has a bot shooter.");
    return table.state.host === id ? runOver(table) : refusal("NOT_HOST", "Only the host can add a bot.");
  },
  apply: (turn) => seatShooter(turn, BOT_SHOOTER_ID, "bot_shooter", null),
});

/** Lists one move for each shooter's seat, including the seat that already has the dice. */
function shooters({ state }: CrapsTable, { role }: CrapsSeat): { action: { newShooterId: string }; label: string }[] {
  return (role === "bettor" ? state.seats.filter(canShoot) : []).map(({ id, owner }) => ({
    action: { newShooterId: id },
    label: `${id === state.shooter ? "Leave the dice with" : "Pass the dice to"} ${owner ?? "the bot"}`,
  }));
}

function cannotShoot(table: CrapsTable, id: string): Refusal | undefined {
  const target = findSeat(table.state, id);
  if (!target) return refusal("UNKNOWN_PLAYER", `Nobody here is called ${id}.`);
  return canShoot(target) ? runOver(table) : refusal("WRONG_PLAYER_ROLE", `${id} is not a shooter's seat.`);
}

export const CHANGE_SHOOTER = crapsAction({
  roles: ["bettor", "shooter"],
  fields: { newShooterId: nameField },
  candidates: shooters,
  refuse: (table, { newShooterId }) =>
    roundOf(table).finished
      ? cannotShoot(table, newShooterId)
      : refusal("ROUND_IN_PROGRESS", "The dice change hands only between rounds."),
  apply: (turn, { newShooterId }) => passDice(turn, newShooterId),
});

/** Asks the server to pass the dice when this round ends. Naming the present shooter withdraws the request. */
export const NEXT_SHOOTER = crapsAction({
  roles: ["bettor"],
  fields: { newShooterId: nameField },
  candidates: shooters,
  refuse(table, { newShooterId }, { id }) {
    const mayPass = shooterOf(table.state)?.owner === id || throwsWhenReady(table.state);
    return mayPass ? cannotShoot(table, newShooterId) : refusal("NOT_SHOOTER", "Someone else has the dice.");
  },
  apply({ state }, { newShooterId }) {
    state.nextShooter = newShooterId === state.shooter ? null : newShooterId;
  },
});
