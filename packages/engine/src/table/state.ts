import type { Ledger } from "../ownership/ledger.ts";
import { emptyLoadout, type Holdings, type Loadout } from "../ownership/owned.ts";
import type { ScriptedDraw } from "../random/scripted.ts";

/** The format of a table's state, and so of every snapshot and save that holds one. */
export const STATE_VERSION = 1;

/** The role that every game has. It can change nothing but its own presence. */
export const SPECTATOR = "spectator";

/** Something done at a table, as JSON. For the actions of a seat, `player` says who does it. */
export interface Action {
  readonly type: string;
  readonly player?: string;
  readonly [field: string]: unknown;
}

export interface ChoiceOption {
  readonly id: string;
  readonly label: string;
  readonly productId?: string;
  /** What answering with this option does. It is checked again then. */
  readonly action: Action;
}

/** A question that a seat must answer, or cancel if it may, before it does anything else. */
export interface Choice {
  readonly prompt: string;
  readonly options: readonly ChoiceOption[];
  readonly cancellable: boolean;
}

export interface Seat {
  readonly id: string;
  readonly role: string;
  /** The player who plays this seat as well as their own. */
  readonly owner: string | null;
  readonly ledger: Ledger;
  readonly loadout: Loadout;
  readonly holdings: Holdings;
  readonly choice: Choice | null;
}

/** The part of every game's state that anyone may know. Views and moves are worked out from this part alone. */
export interface PublicState<S extends Seat = Seat> {
  readonly ruleSet: string;
  readonly seats: readonly S[];
  readonly host: string | null;
  readonly nextUid: number;
  /** The products and environment rules that this table no longer plays. */
  readonly benched: readonly string[];
  readonly ranked: boolean;
  /** Is null except at a development table, where products can be granted and chance can be forced. */
  readonly rig: object | null;
}

/** What every game's whole state holds, with its secrets. It is plain JSON and is never changed in place. */
export interface TableCore<S extends Seat = Seat> extends PublicState<S> {
  readonly version: number;
  readonly game: string;
  readonly seed: string;
  /** How far each named stream has been read. */
  readonly streams: Readonly<Record<string, number>>;
  readonly rig: { readonly draws: readonly ScriptedDraw[] } | null;
}

export type SeatOf<S extends PublicState> = S["seats"][number];

export interface TableOptions {
  readonly seed: string;
  /** One of the game's `ruleSets`; the first by default. */
  readonly rules?: string;
  /** Is false if the seed was chosen, or the table is a preview or a trial. */
  readonly ranked?: boolean;
  /** Makes it a development table, which is never ranked. */
  readonly rigged?: boolean;
}

export function newSeat(id: string, role: string): Seat {
  return {
    id,
    role,
    owner: null,
    ledger: { balance: 0, positions: [] },
    loadout: emptyLoadout(0),
    holdings: { items: [], capacity: 0 },
    choice: null,
  };
}

export function findSeat<S extends PublicState>(state: S, id: string | null): SeatOf<S> | undefined {
  return state.seats.find((seat) => seat.id === id);
}

/** Returns a player's own seat, and any that they play as well. */
export function seatsOf<S extends PublicState>(state: S, player: string): SeatOf<S>[] {
  return state.seats.filter((seat) => seat.id === player || seat.owner === player);
}

/** Returns the player behind a seat, whose ledger pays and is paid for it. */
export function playerOf(seat: Seat): string {
  return seat.owner ?? seat.id;
}
