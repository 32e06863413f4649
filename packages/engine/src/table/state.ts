import type { Ledger } from "../ownership/ledger.ts";
import { emptyLoadout, type Holdings, type ItemsUsed, type Loadout } from "../ownership/owned.ts";
import type { ScriptedDraw } from "../random/scripted.ts";

/** This is the version of the format of a table's state, and so of every snapshot and save that holds one. */
export const STATE_VERSION = 1;

/** Every game has this role. A spectator can join and leave, but can change nothing else. */
export const SPECTATOR = "spectator";

/** An action is a JSON request to do something at a table. In a seat's action, `player` says who is acting. */
export interface Action {
  readonly type: string;
  readonly player?: string;
  readonly [field: string]: unknown;
}

export interface ChoiceOption {
  readonly id: string;
  readonly label: string;
  readonly productId?: string;
  /** The option's card is shown with the modifiers that have these ids. */
  readonly modifiers?: readonly string[];
  /** Choosing this option takes this action. Its legality is checked again at that moment. */
  readonly action: Action;
}

/** A target is something that a product can be aimed at. */
export type Target = Omit<ChoiceOption, "action">;

/** A choice is a question that a seat must answer, or cancel if it may, before it does anything else. */
export interface Choice {
  readonly prompt: string;
  readonly options: readonly ChoiceOption[];
  readonly cancellable: boolean;
  /** If this is true, cancelling gives up what is on offer, and the question does not come again. */
  readonly skippable?: boolean;
  /** If the options are targets, this is their kind, such as `face` or `shoeCard`. */
  readonly target?: string;
  /** Cancelling goes back to this choice, whose answer led here. */
  readonly previous?: Choice;
}

export interface Seat {
  readonly id: string;
  readonly role: string;
  /** If this is a player's second seat, such as their shooter's seat at craps, this names that player. */
  readonly owner: string | null;
  readonly ledger: Ledger;
  readonly loadout: Loadout;
  readonly holdings: Holdings;
  readonly choice: Choice | null;
  /** This is absent until the seat has used a consumable. */
  readonly used?: ItemsUsed;
  /** These are the questions that products are waiting to ask, and how many they have asked in a row. */
  readonly questions?: { readonly waiting: readonly Choice[]; readonly asked: number };
}

/** This is the part of every game's state that anyone may know. Views and moves are worked out from it. */
export interface PublicState<S extends Seat = Seat> {
  readonly ruleSet: string;
  readonly seats: readonly S[];
  readonly host: string | null;
  readonly nextUid: number;
  /** These products and environment rules have been taken out of play at this table. */
  readonly benched: readonly string[];
  /** The host had not unlocked these products when the table opened, so it does not offer them. */
  readonly locked?: readonly string[] | undefined;
  /** A copy of each of these products has expired or been destroyed at this table. */
  readonly expired?: readonly string[] | undefined;
  readonly ranked: boolean;
  /** This is null except at a development table, where products can be granted and random results can be forced. */
  readonly rig: object | null;
}

/**
 * Every game's whole state has these fields, which include its secrets. It is plain JSON and is never changed in place.
 */
export interface TableCore<S extends Seat = Seat> extends PublicState<S> {
  readonly version: number;
  readonly game: string;
  readonly seed: string;
  /** This records how far each named random stream has been read. */
  readonly streams: Readonly<Record<string, number>>;
  readonly rig: { readonly draws: readonly ScriptedDraw[] } | null;
}

export type SeatOf<S extends PublicState> = S["seats"][number];

export interface TableOptions {
  readonly seed: string;
  /** This is one of the game's `ruleSets`. The default is the first. */
  readonly rules?: string;
  /** Set this to false if someone chose the seed, or if the table is a preview or a trial. */
  readonly ranked?: boolean;
  /** Set this to true to make a development table, which is never ranked. */
  readonly rigged?: boolean;
  /** The table will not offer these products. Opening it logs them, so a replay needs no more than the log. */
  readonly locked?: readonly string[];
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

/** Returns the player who plays a seat. Money for the seat goes through that player's ledger. */
export function playerOf(seat: Seat): string {
  return seat.owner ?? seat.id;
}
