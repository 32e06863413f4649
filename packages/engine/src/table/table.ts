import type { ProductDef } from "../catalog/product.ts";
import type { CommandRules } from "../commands/rules.ts";
import type { Member } from "../effects/build.ts";
import type { Content, TunedProduct } from "../profile/content.ts";
import type { PublicState, Seat, Target } from "./state.ts";

/** A need is something that a product cannot work without, such as a boss to lift. */
export interface Need<T = Table> {
  isMet(table: T, product: TunedProduct): boolean;
  /** Says whether a row has this need even though it does not list it under `offered.needs`. */
  isImplied?(def: ProductDef): boolean;
}

/** This is the part of a game that the engine's shared rules need. */
export interface TableGame {
  readonly name: string;
  /** A person may join in any of these roles. The first is the role of an ordinary player. */
  readonly roles: readonly string[];
  /** These are the game's action rules, by type. */
  readonly actions: Readonly<Record<string, object>>;
  /** Returns the uids of the seat's products that are turned off by an environment rule, such as a boss. */
  muted(table: Table, seat: Seat): readonly number[];
  /** Says whether a seat is of the kind that holds a product. */
  holds(product: TunedProduct, seat: Seat): boolean;
  /** Lists what a seat's product can be aimed at, for one of the game's own kinds of target. */
  targets(table: Table, kind: string, seat: Seat, product: TunedProduct): readonly Target[];
  readonly needs?: Readonly<Record<string, Need>>;
  /** A page lacks this part, so no view, move or refusal may use it. */
  readonly authority: {
    readonly commands: CommandRules;
    /** Returns the value for one of the names that a product's row lists under `reads`. */
    read(table: Table, seat: Seat, name: string, member: Member): unknown;
    /** Ends a benched environment rule if it is in force, and cancels it if it is scheduled. */
    liftRule(turn: Table, id: string): void;
  };
}

/** A table is a state together with all that is needed to read it. `rules` is what its game computes from a profile. */
export interface Table<P extends PublicState = PublicState, R = unknown> {
  readonly state: P;
  readonly rules: R;
  readonly content: Content;
  readonly game: TableGame;
  /**
   * This is true when only a bot is playing. Its actions are assumed to be well formed, and postings, traces, the
   * wording of refusals and the live text of cards may be left out. The states are the same as at any other table.
   */
  readonly quiet: boolean;
}

export type SeatAt<T extends Table> = T["state"]["seats"][number];
