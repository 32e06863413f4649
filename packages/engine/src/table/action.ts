import type { z } from "zod";
import type { Refusal } from "../refusal.ts";
import type { Action, Choice } from "./state.ts";
import type { SeatAt, Table } from "./table.ts";
import type { Turn } from "./turn.ts";

/** The values that a move's `amount` may take: `min`, then every `step` up to `max`. */
export interface AmountRange {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** An action that a seat could think of taking, whether or not it is legal now. */
export interface Candidate<Fields = object> {
  /** The action's own fields. The engine adds its `type` and `player`. */
  readonly action?: Fields;
  readonly label: string;
  readonly range?: AmountRange;
}

/** A candidate with its verdict. Its `action` can be sent back as it is. */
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
 * An action of a seat, with its legality and its effect in one place. `moves()` and `apply` both ask `refuse`, so they
 * cannot disagree. `T` is a table with only the public state, and `U` is a turn with all of it. Only `apply` may run
 * hooks or draw, so whatever the other members need from a hook must be kept in the state.
 */
export interface SeatAction<
  T extends Table = Table,
  U extends Turn = Turn,
  Shape extends z.ZodRawShape = z.ZodRawShape,
> {
  /** Is `choice` for an action that can be reached only as the answer to a `Choice`. */
  readonly sender?: "choice";
  /** The schemas of its own fields. Any other field is dropped, so it never reaches the log. */
  readonly fields?: Shape;
  /** The roles that may take it. By default, any role but a spectator may. */
  readonly roles?: readonly string[];
  /** What a spectator is told, where that has a code of its own. */
  readonly spectator?: Refusal;
  /** Whether it may be taken while the player has a choice to answer. */
  readonly duringChoice?: boolean;
  /** Says whether this seat is the one meant, for a player who has several seats in those roles. */
  concerns?(table: T, action: ActionOf<Shape>, seat: SeatAt<T>): boolean;
  /** Lists its moves. If `subjects` are given, such as the ids of some bets, it may list only the moves about them. */
  candidates?(table: T, seat: SeatAt<T>, subjects?: readonly string[]): readonly Candidate<Partial<ActionOf<Shape>>>[];
  refuse?(table: T, action: ActionOf<Shape>, seat: SeatAt<T>): Refusal | undefined;
  /** Returns what must still be answered. If there is anything, the seat gets that choice and nothing else happens. */
  ask?(table: T, action: ActionOf<Shape>, seat: SeatAt<T>): Choice | undefined;
  apply(turn: U, action: ActionOf<Shape>, seat: SeatAt<U>): void;
}

/** An action that only the server may send, such as seating someone, timing them out or benching a product. */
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
