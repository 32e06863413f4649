import { z } from "zod";
import { formatMoney, isMoney } from "../money.ts";
import { type Refusal, refusal } from "../refusal.ts";
import { type SeatAction, type ServerAction, seatAction } from "../table/action.ts";
import { newSeat, type Seat, SPECTATOR, seatsOf } from "../table/state.ts";
import type { SeatAt, Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";
import { nameField } from "./fields.ts";
import { isPlayerName, isSameName } from "./player-name.ts";

export const MAX_SPECTATORS = 50;

const JOIN_FIELDS = { player: z.string().max(1000), role: nameField, bankroll: z.number().optional() };

/** A game supplies these rules for seating a player. */
export interface Seating<T extends Table, U extends Turn> {
  /** Says why nobody can join in this role now. */
  refuse(table: T, role: string): Refusal | undefined;
  /** Returns the bankroll that a player brings by default, and the most that they may bring. */
  buyIn(table: T): { readonly usual: number; readonly most: number };
  /** This is the refusal code for a bankroll above the most that a player may bring. */
  readonly overBuyIn: string;
  /** Adds the game's own fields to the new seat that the engine has made. */
  seat(table: T, seat: Seat): SeatAt<T>;
  /** Runs once a player, as opposed to a spectator, has sat down with their bankroll. */
  apply(turn: U, player: string): void;
}

export function joinTable<T extends Table, U extends Turn & T>(seating: Seating<T, U>): ServerAction<T, U> {
  const rule: ServerAction<T, U, typeof JOIN_FIELDS> = {
    sender: "server",
    fields: JOIN_FIELDS,
    refuse(table, { player, role, bankroll = 0 }) {
      const { roles } = table.game;
      if (!roles.includes(role)) return refusal("WRONG_PLAYER_ROLE", `Join as a ${roles.join(" or a ")}.`);
      const why = cannotSit(table, player, role) ?? seating.refuse(table, role);
      if (why || role === SPECTATOR) return why;
      if (!isMoney(bankroll))
        return refusal("INVALID_BANKROLL", `A bankroll is a whole number, 0 or more, not ${bankroll}.`);
      const { most } = seating.buyIn(table);
      return bankroll > most
        ? refusal(seating.overBuyIn, `The buy-in here is ${formatMoney(most)} at most.`)
        : undefined;
    },
    apply(turn, { player, role, bankroll = seating.buyIn(turn).usual }) {
      sit(turn, seating.seat(turn, newSeat(player, role)));
      if (role === SPECTATOR) return;
      turn.post(player, bankroll, "buy-in");
      seating.apply(turn, player);
    },
  };
  return rule;
}

function cannotSit({ state }: Table, player: string, role: string): Refusal | undefined {
  if (!isPlayerName(player)) {
    return refusal(
      "INVALID_PLAYER_ID",
      "A name is 1 to 32 letters, digits, spaces or _ . ' - and starts with a letter or a digit.",
    );
  }
  if (state.seats.some(({ id }) => isSameName(id, player))) {
    return refusal("PLAYER_ID_TAKEN", `Someone at this table is already called ${player}.`);
  }
  const watching = state.seats.filter((seat) => seat.role === SPECTATOR).length;
  if (role === SPECTATOR && watching >= MAX_SPECTATORS) return refusal("TABLE_FULL", "The rail is full.");
  return undefined;
}

/** Adds a seat. The first player to sit is the host. */
export function sit(turn: Turn, seat: Seat): void {
  turn.state.seats = [...turn.state.seats, seat];
  if (seat.role === turn.game.roles[0]) turn.state.host ??= seat.id;
  turn.emit({ type: "JOINED", player: seat.id, role: seat.role });
}

/** Makes the action by which anyone leaves for good. The game's `apply` clears their place and calls `unseat`. */
export function leaveTable<U extends Turn>(
  roles: readonly string[],
  rule: Pick<SeatAction<Table, U>, "apply">,
): SeatAction<Table, U> {
  return seatAction({ ...rule, roles, duringChoice: true, candidates: () => [{ label: "Leave the table" }] });
}

const REMOVE_FIELDS = { player: nameField };

/** Makes the action by which the server unseats someone whom the host has removed. `apply` is as for `leaveTable`. */
export function removePlayer<U extends Turn>(rule: { apply(turn: U, seat: Seat): void }): ServerAction<Table, U> {
  const action: ServerAction<Table, U, typeof REMOVE_FIELDS> = {
    sender: "server",
    fields: REMOVE_FIELDS,
    refuse({ state, game }, { player }) {
      if (player === state.host) return refusal("CANNOT_REMOVE_HOST", "The host cannot be removed, but may leave.");
      const seated = state.seats.some(({ id, role }) => id === player && game.roles.includes(role));
      return seated ? undefined : refusal("UNKNOWN_PLAYER", "Nobody of that name is at this table.");
    },
    apply(turn, { player }) {
      rule.apply(turn, turn.seat(player));
    },
  };
  return action;
}

/** In free play, Mister Green gives a fresh bankroll to a player whose wealth, in hand and on the table, is 0. */
export function callMisterGreen(turn: Turn, player: string, wealth: number, bankroll: number): void {
  if (wealth === 0) turn.post(player, bankroll, "mister-green");
}

/**
 * Removes a player from the table. It runs the game's `exit` for them, cashes them out and takes away their seats. If
 * they were the host, the next player becomes the host. `removed` says that the host sent them away.
 */
export function unseat<U extends Turn>(
  turn: U,
  player: string,
  exit: (turn: U, player: string) => void,
  removed = false,
): void {
  if (turn.seat(player).role !== SPECTATOR) exit(turn, player);
  turn.post(player, -turn.seat(player).ledger.balance, "cash-out");
  const leaving = seatsOf(turn.state, player);
  turn.state.seats = turn.state.seats.filter((seat) => !leaving.includes(seat));
  if (turn.state.host === player) {
    turn.state.host = turn.state.seats.find((seat) => seat.role === turn.game.roles[0])?.id ?? null;
  }
  turn.emit({ type: "LEFT", player, ...(removed && { removed }) });
}
