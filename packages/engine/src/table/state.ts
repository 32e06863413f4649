import type { Ledger } from "../ownership/ledger.ts";
import { emptyLoadout, type Holdings, type Loadout } from "../ownership/owned.ts";
import type { ScriptedDraw } from "../random/scripted.ts";
import type { Action } from "./action.ts";

/** The format of a table's state, and so of every snapshot and save that holds one. */
export const STATE_VERSION = 1;

/** The role that every game has. It can change nothing but its own presence. */
export const SPECTATOR = "spectator";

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

/** What every game's state holds. It is plain JSON and is never changed in place. */
export interface TableCore<S extends Seat = Seat> {
  readonly version: number;
  readonly game: string;
  readonly ruleSet: string;
  readonly seed: string;
  /** How far each named stream has been read. */
  readonly streams: Readonly<Record<string, number>>;
  readonly seats: readonly S[];
  readonly host: string | null;
  readonly nextUid: number;
  /** Products that this table no longer plays. */
  readonly benched: readonly string[];
  readonly ranked: boolean;
  /** At a development table, where products can be granted and chance can be forced. */
  readonly rig: { readonly draws: readonly ScriptedDraw[] } | null;
}

export type SeatOf<S extends TableCore> = S["seats"][number];

export interface TableOptions {
  readonly seed: string;
  /** One of the game's `ruleSets`; the first by default. */
  readonly rules?: string;
  /** False if the seed was chosen, or the table is a preview or a trial. */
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

export function findSeat<S extends TableCore>(state: S, id: string | null): SeatOf<S> | undefined {
  return state.seats.find((seat) => seat.id === id);
}

/** A player's own seat, and any that they play as well. */
export function seatsOf<S extends TableCore>(state: S, player: string): SeatOf<S>[] {
  return state.seats.filter((seat) => seat.id === player || seat.owner === player);
}

/** The player behind a seat, whose ledger pays and is paid for it. */
export function playerOf(seat: Seat): string {
  return seat.owner ?? seat.id;
}
