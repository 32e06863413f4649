import type { z } from "zod";
import type { Refusal } from "../refusal.ts";
import type { Table } from "./game.ts";
import type { Choice, SeatOf, TableCore } from "./state.ts";
import type { Turn } from "./turn.ts";

/** Something done at a table, as JSON. `player` is who does it, for the actions of a seat. */
export interface Action {
  readonly type: string;
  readonly player?: string;
  readonly [field: string]: unknown;
}

/** The values that a move's `amount` may take: `min`, then every `step` up to `max`. */
export interface AmountRange {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** An action that a seat could think of taking, whether or not it is legal now. */
export interface Candidate<A extends Action = Action> {
  readonly action: A;
  readonly label: string;
  readonly range?: AmountRange;
}

export interface Move extends Candidate {
  readonly enabled: boolean;
  readonly code?: string;
  readonly reason?: string;
}

/** Moves that are alike at many tables, and the subjects about which one seat's are not. */
export interface Common {
  readonly moves: readonly Move[];
  readonly except: readonly string[];
}

/**
 * An action of a seat: its legality and its effect, in one place for both `moves()` and `apply`.
 * Only `apply` may run hooks or draw, so whatever the others need from a hook must be kept in the state.
 */
export interface SeatAction<S extends TableCore, R, A extends Action = Action> {
  /** `choice`: it can be reached only as the answer to a `Choice`. */
  readonly sender: "seat" | "choice";
  readonly schema: z.ZodType<A>;
  /** The roles that may take it; any but a spectator by default. */
  readonly roles?: readonly string[];
  /** What a spectator is told, where that has a code of its own. */
  readonly spectator?: Refusal;
  /** It may be taken while the player has a choice to answer. */
  readonly duringChoice?: boolean;
  /** For a player with several seats in those roles, whether this is the one meant. */
  concerns?(table: Table<S, R>, action: A, seat: SeatOf<S>): boolean;
  /** All that its candidates and their refusals read. While each stays the very same, its moves are kept. */
  inputs?(table: Table<S, R>, seat: SeatOf<S>): unknown[];
  /** An action with many candidates lists only those about `subjects`, if given: at craps, bets by their ids. */
  candidates?(table: Table<S, R>, seat: SeatOf<S>, subjects?: readonly string[]): readonly Candidate<A>[];
  /**
   * Spares a server the listing of many candidates after every action. `list` gives the moves of a seat that stands
   * for anyone with unlimited funds, for the game to keep. Their labels must differ from one another.
   */
  common?(
    table: Table<S, R>,
    seat: SeatOf<S>,
    list: (table: Table<S, R>, seat: SeatOf<S>) => readonly Move[],
  ): Common | undefined;
  refuse(table: Table<S, R>, action: A, seat: SeatOf<S>): Refusal | undefined;
  /** What must still be answered. If there is anything, the seat gets that choice and nothing else happens. */
  ask?(table: Table<S, R>, action: A, seat: SeatOf<S>): Choice | undefined;
  apply(turn: Turn<S, R>, action: A, seat: SeatOf<S>): void;
}

/** An action that no seat may send: joining, timing out, benching. */
export interface HouseAction<S extends TableCore, R, A extends Action = Action> {
  readonly sender: "house";
  readonly schema: z.ZodType<A>;
  refuse(table: Table<S, R>, action: A): Refusal | undefined;
  apply(turn: Turn<S, R>, action: A): void;
}

export type ActionRule<S extends TableCore, R> = SeatAction<S, R> | HouseAction<S, R>;

/** A game's actions by type. Moves are listed in this order. */
export type ActionRules<S extends TableCore, R> = Readonly<Record<string, ActionRule<S, R>>>;
