import {
  cannotSit,
  emptyLoadout,
  findSeat,
  formatMoney,
  isMoney,
  joinSchema,
  nameField,
  playerOf,
  refusal,
  SPECTATOR,
  sit,
  unseat,
} from "@boxman/engine";
import { isTime } from "../../round/puck.ts";
import { endRun } from "../../run/endings.ts";
import { offerCores } from "../../run/picks.ts";
import { runOver } from "../../run/run-state.ts";
import { emit } from "../events.ts";
import { returnEveryBet } from "../positions.ts";
import { type CrapsTable, type CrapsTurn, houseAction, seatAction } from "../rules.ts";
import { type CrapsSeat, countBettors, type Role, shooterOf } from "../state.ts";
import { exit } from "../throw-dice.ts";

/** No player's id has a colon, so these cannot be taken. */
const BOT_SHOOTER_ID = "house:bot";
const shooterId = (player: string): string => `${player}:shooter`;

function crapsSeat({ rules }: CrapsTable, id: string, role: Role, owner: string | null = null): CrapsSeat {
  const { slots } = rules.settings;
  const capacity = { bettor: slots.bettor, shooter: slots.shooter, bot_shooter: slots.shooter, spectator: 0 }[role];
  // The fields are in the order that `copySeat` has them, so that every seat is one shape to V8.
  return {
    id,
    role,
    owner,
    ledger: { balance: 0, positions: [] },
    loadout: emptyLoadout(capacity),
    holdings: { items: [], capacity: role === "bettor" ? slots.items : 0 },
    choice: null,
    positions: [],
    wins: {},
    prices: {},
    ready: false,
    waitForMe: false,
    active: false,
    missed: 0,
  };
}

function canShoot({ role }: CrapsSeat): boolean {
  return role === "shooter" || role === "bot_shooter";
}

function passDice(turn: CrapsTurn, shooter: string | null): void {
  if (turn.state.shooter === shooter) return;
  turn.state.shooter = shooter;
  emit(turn, { type: "SHOOTER_CHANGED", shooter });
}

function seatShooter(turn: CrapsTurn, seat: CrapsSeat): void {
  sit(turn, seat);
  passDice(turn, turn.state.shooter ?? seat.id);
}

export function openRoles(table: CrapsTable): Role[] {
  const { state, rules } = table;
  if (state.deserted) return [];
  const room = countBettors(state) < rules.settings.table.bettors && !runOver(table);
  return room ? ["bettor", SPECTATOR] : [SPECTATOR];
}

function buyIn({ state, rules: { settings } }: CrapsTable): { usual: number; most: number } {
  const { run, table } = settings;
  return state.run ? { usual: run.bankroll, most: run.bankroll } : { usual: table.bankroll, most: table.buyIn };
}

export const JOIN_TABLE = houseAction(joinSchema, {
  refuse(table, action) {
    const { role, bankroll = 0 } = action;
    if (role !== "bettor" && role !== SPECTATOR)
      return refusal("WRONG_PLAYER_ROLE", "Join as a bettor or a spectator.");
    const taken = cannotSit(table.state, action);
    if (taken) return taken;
    if (table.state.deserted) return refusal("TABLE_CLOSED", "Everyone has left this table.");
    if (!openRoles(table).includes(role)) return runOver(table) ?? refusal("TABLE_FULL", "Every seat is taken.");
    if (role === SPECTATOR) return undefined;
    if (!isMoney(bankroll))
      return refusal("INVALID_BANKROLL", `A bankroll is a whole number, 0 or more, not ${bankroll}.`);
    const { most } = buyIn(table);
    return bankroll > most ? refusal("OVER_BUY_IN", `The buy-in here is ${formatMoney(most)} at most.`) : undefined;
  },
  apply(turn, { player, role, bankroll = buyIn(turn).usual }) {
    sit(turn, crapsSeat(turn, player, role as Role));
    if (role === SPECTATOR) return;
    turn.post(player, bankroll, "buy-in");
    if (!turn.state.run) return;
    if (turn.state.run.rolls > 0) turn.state.ranked = false;
    offerCores(turn, player);
  },
});

/** A player leaves for good. What could come down is returned, and contract bets are lost. */
export function leave(turn: CrapsTurn, player: string): void {
  const { state } = turn;
  const { role } = turn.seat(player);
  returnEveryBet(turn, player, (bet) => !isTime(bet.takenDown, state.puck));
  unseat(turn, player);
  if (!shooterOf(state)) passDice(turn, state.seats.find(canShoot)?.id ?? null);
  if (role !== "bettor" || countBettors(state) > 0) return;
  state.deserted = true;
  if (state.run && !state.run.ended) endRun(turn, "abandoned");
}

export const LEAVE_TABLE = seatAction(
  "LEAVE_TABLE",
  {},
  {
    roles: ["bettor", SPECTATOR],
    duringChoice: true,
    candidates: (_table, { id: player }) => [{ action: { type: "LEAVE_TABLE", player }, label: "Leave the table" }],
    refuse: () => undefined,
    apply: (turn, _action, { id }) => leave(turn, id),
  },
);

/** A departure that keeps the seat and its bets, as closing the terminal does. */
export const STEP_AWAY = seatAction(
  "STEP_AWAY",
  {},
  {
    roles: ["bettor"],
    duringChoice: true,
    refuse: () => undefined,
    apply: (turn, _action, { id }) => exit(turn, id),
  },
);

export const TAKE_SHOOTER_SEAT = seatAction(
  "TAKE_SHOOTER_SEAT",
  {},
  {
    roles: ["bettor"],
    candidates: ({ state }, { id: player }) =>
      findSeat(state, shooterId(player))
        ? []
        : [{ action: { type: "TAKE_SHOOTER_SEAT", player }, label: "Take a turn as shooter" }],
    refuse: (table, _action, { id }) =>
      findSeat(table.state, shooterId(id)) ? refusal("ALREADY_SHOOTER", "You have a shooter's seat.") : runOver(table),
    apply: (turn, _action, { id }) => seatShooter(turn, crapsSeat(turn, shooterId(id), "shooter", id)),
  },
);

export const ADD_BOT_SHOOTER = seatAction(
  "ADD_BOT_SHOOTER",
  {},
  {
    roles: ["bettor"],
    candidates: ({ state }, { id: player }) =>
      findSeat(state, BOT_SHOOTER_ID)
        ? []
        : [{ action: { type: "ADD_BOT_SHOOTER", player }, label: "Add a bot shooter" }],
    refuse(table, _action, { id }) {
      if (findSeat(table.state, BOT_SHOOTER_ID)) return refusal("ALREADY_SHOOTER", "This table has a bot shooter.");
      return table.state.host === id ? runOver(table) : refusal("NOT_HOST", "Only the host can add a bot.");
    },
    apply: (turn) => seatShooter(turn, crapsSeat(turn, BOT_SHOOTER_ID, "bot_shooter")),
  },
);

export const CHANGE_SHOOTER = seatAction(
  "CHANGE_SHOOTER",
  { newShooterId: nameField },
  {
    roles: ["bettor", "shooter"],
    candidates: ({ state }, { id: player, role }) =>
      state.seats
        .filter((seat) => role === "bettor" && canShoot(seat) && seat.id !== state.shooter)
        .map((seat) => ({
          action: { type: "CHANGE_SHOOTER", player, newShooterId: seat.id },
          label: `Pass the dice to ${seat.owner ? playerOf(seat) : "the bot"}`,
        })),
    refuse(table, { newShooterId }) {
      const target = findSeat(table.state, newShooterId);
      if (!table.state.puck.ending) return refusal("ROUND_IN_PROGRESS", "The dice change hands only between rounds.");
      if (!target) return refusal("UNKNOWN_PLAYER", `Nobody here is called ${newShooterId}.`);
      return canShoot(target)
        ? runOver(table)
        : refusal("WRONG_PLAYER_ROLE", `${newShooterId} is not a shooter's seat.`);
    },
    apply: (turn, { newShooterId }) => passDice(turn, newShooterId),
  },
);
