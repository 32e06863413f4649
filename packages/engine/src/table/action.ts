import type { z } from "zod";
import type { Refusal } from "../refusal.ts";
import type { Action, Choice } from "./state.ts";
import type { SeatAt, Table } from "./table.ts";
import type { Turn } from "./turn.ts";

/** A move's `amount` may be `min`, or any number of `step`s above that up to `max`. */
export interface AmountRange {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** A candidate is an action to list among a seat's moves, whether or not it is legal now. */
export interface Candidate<Fields = object> {
  /** These are the action's own fields. The engine adds its `type` and `player`. */
  readonly action?: Fields;
  readonly label: string;
  readonly range?: AmountRange;
}

/** A move is a candidate that has been checked for legality. A client can send its `action` back unchanged. */
export interface Move {
  readonly action: Action;
  readonly label: string;
  readonly enabled: boolean;
  readonly range?: AmountRange;
  readonly code?: string;
  readonly reason?: string;
}

type FieldsOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape, z.core.$strip>>;
type ActionOf<Shape extends z.ZodRawShape> = Action & (keyof Shape extends never ? unknown : FieldsOf<Shape>);

/**
 * This defines an action that a seat can take, with its legality and its effect in one place. Both `moves()` and
 * `apply` call `refuse`, so they cannot disagree. `T` is a table with only the public state, and `U` is a turn with all
 * of it. Only `apply` may run hooks or make random draws, so whatever the other members need from a hook must be kept
 * in the state.
 */
export interface SeatAction<
  T extends Table = Table,
  U extends Turn = Turn,
  Shape extends z.ZodRawShape = z.ZodRawShape,
> {
  /** Set this to `choice` for an action that can be taken only as the answer to a `Choice`. */
  readonly sender?: "choice";
  /** These are the schemas of the action's own fields. Any other field is dropped, so it never reaches the log. */
  readonly fields?: Shape;
  /** These roles may take the action. By default, every role except spectator may. */
  readonly roles?: readonly string[];
  /** A spectator who tries the action gets this refusal instead of the general one. */
  readonly spectator?: Refusal;
  /** Set this to true if the action may be taken while the player has a choice to answer. */
  readonly duringChoice?: boolean;
  /** Says whether the action is meant for this seat. It picks the seat when a player has several that could act. */
  concerns?(table: T, action: ActionOf<Shape>, seat: SeatAt<T>): boolean;
  /**
   * Lists the action's moves. If `subjects` are given, such as the ids of some bets, it may leave out the moves that
   * are not about them.
   */
  candidates?(table: T, seat: SeatAt<T>, subjects?: readonly string[]): readonly Candidate<Partial<ActionOf<Shape>>>[];
  refuse?(table: T, action: ActionOf<Shape>, seat: SeatAt<T>): Refusal | undefined;
  /**
   * Returns a choice if the player must answer one first. The seat is then given that choice, and `apply` does not run.
   */
  ask?(table: T, action: ActionOf<Shape>, seat: SeatAt<T>): Choice | undefined;
  apply(turn: U, action: ActionOf<Shape>, seat: SeatAt<U>): void;
}

/** This defines an action that only the server may send, such as seating someone, a timeout or benching a product. */
export interface ServerAction<
  T extends Table = Table,
  U extends Turn = Turn,
  Shape extends z.ZodRawShape = z.ZodRawShape,
> {
  readonly sender: "server";
  readonly fields?: Shape;
  refuse(table: T, action: ActionOf<Shape>): Refusal | undefined;
  apply(turn: U, action: ActionOf<Shape>): void;
}

export type ActionRule<T extends Table = Table, U extends Turn = Turn> = SeatAction<T, U> | ServerAction<T, U>;

/** Declares a seat's action, with the types of its fields inferred from their schemas. */
export type SeatActionMaker<T extends Table, U extends Turn> = <Shape extends z.ZodRawShape = Record<never, never>>(
  rule: SeatAction<T, U, Shape>,
) => SeatAction<T, U>;

/** Declares a seat's action. A game exports this as a `SeatActionMaker` of its own table and turn. */
export function seatAction<
  T extends Table = Table,
  U extends Turn = Turn,
  Shape extends z.ZodRawShape = Record<never, never>,
>(rule: SeatAction<T, U, Shape>): SeatAction<T, U> {
  return rule as SeatAction<T, U>;
}
