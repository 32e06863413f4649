import type { ContentRules } from "../catalog/game-info.ts";
import type { Member } from "../effects/build.ts";
import type { Auditor, Books } from "../log/books.ts";
import type { Content } from "../profile/content.ts";
import type { ActionRule } from "./action.ts";
import type { GameEvent } from "./events.ts";
import type { Action, PublicState, SeatOf, TableCore } from "./state.ts";
import type { Table } from "./table.ts";
import type { Turn } from "./turn.ts";

export type Mode = "free" | "run";

export interface RunStatus {
  /** How far the run has got. At craps this is the ante. */
  readonly stage: number;
  /** The last stage that was played, if that can differ: a won craps run stands at the ante after its last. */
  readonly lastStage?: number;
  /** The rolls or hands played. */
  readonly plays: number;
  readonly score: number;
  readonly won: boolean;
  /** How it ended, in its game's word, once it has. */
  readonly ended: string | null;
  /** The players who have left since play began, at a game that goes on without them. */
  readonly departed?: readonly string[] | undefined;
}

/** What a lobby, a timer or a simulation needs to know of a table of any game. All of it is public. */
export interface TableStatus {
  /** Is true once nothing more will be played here. */
  readonly over: boolean;
  /** The roles that someone could join in now. */
  readonly openRoles: readonly string[];
  /** Is true if the table is ranked, and would stop being so if someone joined it to play. */
  readonly joiningUnranks?: boolean;
  /** What is going on, in a few words. */
  readonly summary: string;
  readonly run: RunStatus | null;
  /**
   * Is set while players wait on one another. If `key` is still the same after `seconds`, the server sends
   * `{type: "TIMEOUT"}`.
   */
  readonly waiting: { readonly key: string; readonly seconds: number } | null;
}

/**
 * A game. `S` is its whole state and `P` is the public part of that. `R` is what it works out from a profile, and `V`
 * is its view. The web page runs all of it but the `authority` and each action's `fields`, `ask` and `apply`.
 */
export interface GameSpec<
  S extends TableCore = TableCore,
  P extends PublicState = PublicState,
  R = unknown,
  V = unknown,
> {
  readonly id: string;
  readonly name: string;
  /** Goes up when the same actions on the same release would no longer give the same events or states. */
  readonly rulesVersion: number;
  /** The names of its sets of rules. The first is the default. */
  readonly ruleSets: readonly string[];
  /** The roles that one may join in. The first is the one that plays. */
  readonly roles: readonly string[];
  /** Its actions by type. Moves are listed in this order. */
  readonly actions: Readonly<Record<string, ActionRule<Table<P, R>, Turn<S, R>>>>;
  /** Works out, once for a profile, all that does not depend on a table. */
  tabulate(content: Content): R;
  /** Returns the uids of a seat's products that the environment rules in force silence. */
  muted(table: Table<P, R>, seat: SeatOf<P>): readonly number[];
  /** Returns what a player sees, or what the public sees if there is no player. It runs no hook. */
  view(table: Table<P, R>, player: string | undefined, revealed: unknown): V;
  status(table: Table<P, R>): TableStatus;
  readonly authority: Authority<S, P, R>;
}

/** The part of a game that only whoever holds the whole state runs: a server, the terminal or the lab. */
export interface Authority<S extends TableCore, P extends PublicState, R> extends ContentRules {
  /** Makes an empty table. */
  initialState(core: TableCore<never>, rules: R): S;
  /** Returns the actions that seat a host at a new table and begin play. */
  opening(host: string, mode: Mode): Action[];
  /** Runs after every action, unless all that the action did was to ask a question. */
  afterAction(turn: Turn<S, R>): void;
  /** Answers one of the names that a product's row lists under `reads`. */
  read(table: Table<P, R>, seat: SeatOf<P>, name: string, member: Member): unknown;
  /** Takes a benched environment rule out of force, and out of whatever is yet to come. */
  liftRule(turn: Turn<S, R>, id: string): void;
  /** Lists what anyone may know of a state. Whatever it does not list stays secret. */
  publicState(table: Table<S, R>): P;
  /** Lists the secrets that have been shown to one player, or to everyone if there is no player. `view` is given it. */
  revealed?(table: Table<S, R>, player: string | undefined): unknown;
  /**
   * Returns the next action that the server sends unasked at a table that it paces, such as starting the next round.
   * `gone` lists the players who have closed their page.
   */
  pace?(table: Table<P, R>, gone: readonly string[]): Action | undefined;
  /** Returns the fields that put an event into words for clients. They are added when it is sent, and never logged. */
  words(table: Table<P, R>, event: GameEvent): object | undefined;
  /** Starts checking the amounts in one table's log. */
  auditor(books: Books): Auditor;
  /** Brings the game's own state into line with a logged step for which today's rules have `played` other events. */
  followLog?(turn: Turn<S, R>, logged: readonly GameEvent[], played: readonly GameEvent[]): void;
}
