import type { ContentRules } from "../catalog/game-info.ts";
import type { CommandRules } from "../commands/rules.ts";
import type { Member } from "../effects/build.ts";
import type { Auditor, Books } from "../log/books.ts";
import type { Mode } from "../modes/mode-id.ts";
import type { Content, TunedProduct } from "../profile/content.ts";
import type { ActionRule } from "./action.ts";
import type { GameEvent } from "./events.ts";
import type { Action, PublicState, SeatOf, TableCore, Target } from "./state.ts";
import type { Need, Table } from "./table.ts";
import type { Turn } from "./turn.ts";

export interface RunStatus {
  /** This says how far the run has got. At craps it is the ante. */
  readonly stage: number;
  /** The last stage that was played, if that can differ: a won craps run stands at the ante after its last. */
  readonly lastStage?: number;
  /** The stages that the run has cleared, by which it is ranked. A win clears them all, however early it comes. */
  readonly cleared: number;
  /** This counts the rolls or hands played. */
  readonly plays: number;
  readonly score: number;
  readonly won: boolean;
  /** This is the game's own word for how the run ended, or null while it goes on. */
  readonly ended: string | null;
  /** These environment rules have been in force in the run, up to `stage`. */
  readonly rulesMet?: readonly string[];
  /** The players who have left since play began, at a game that goes on without them. */
  readonly departed?: readonly string[] | undefined;
}

/** This is what a lobby, a timer or a simulation needs to know about a table of any game. All of it is public. */
export interface TableStatus {
  /** This is true once nothing more will be played at the table. */
  readonly over: boolean;
  /** Someone could join the table now in any of these roles. */
  readonly openRoles: readonly string[];
  /** Is true if the table is ranked, and would stop being so if someone joined it to play. */
  readonly joiningUnranks?: boolean;
  /** This says in a few words what is going on. */
  readonly summary: string;
  readonly run: RunStatus | null;
  /**
   * This is set while players are waiting for one another. If `key` is still the same after `seconds`, the server sends
   * `{type: "TIMEOUT"}`.
   */
  readonly waiting: { readonly key: string; readonly seconds: number } | null;
}

/**
 * This defines a game. `S` is its whole state, `P` is the public part of that state, `R` is what it computes from a
 * profile, and `V` is its view. The web page runs all of it except `authority` and each action's `fields`, `ask` and
 * `apply`.
 */
export interface GameSpec<
  S extends TableCore = TableCore,
  P extends PublicState = PublicState,
  R = unknown,
  V = unknown,
> {
  readonly id: string;
  readonly name: string;
  /** Raise this whenever the same actions on the same release would no longer give the same events or states. */
  readonly rulesVersion: number;
  /** These are the names of the game's sets of rules. The first is the default. */
  readonly ruleSets: readonly string[];
  /** A person may join in any of these roles. The first is the role of an ordinary player. */
  readonly roles: readonly string[];
  /** These are the game's actions, by type. Moves are listed in this order. */
  readonly actions: Readonly<Record<string, ActionRule<Table<P, R>, Turn<S, R>>>>;
  /** Computes everything that depends only on the profile. It runs once, and every table gets the result as `rules`. */
  tabulate(content: Content): R;
  /** Returns the uids of the seat's products that are turned off by an environment rule, such as a boss. */
  muted(table: Table<P, R>, seat: SeatOf<P>): readonly number[];
  /** Says whether a seat is of the kind that holds a product. A player with several seats gets it at that one. */
  holds(product: TunedProduct, seat: SeatOf<P>): boolean;
  /** Lists what a seat's product can be aimed at, for one of the game's own kinds of target. */
  targets(table: Table<P, R>, kind: string, seat: SeatOf<P>, product: TunedProduct): readonly Target[];
  /** Returns what a player sees, or what the public sees if there is no player. It runs no hook. */
  view(table: Table<P, R>, player: string | undefined, revealed: unknown): V;
  status(table: Table<P, R>): TableStatus;
  /** Where a profile sets `shop.checkNeeds`, a product is offered only while each of its needs is met. */
  readonly needs?: Readonly<Record<string, Need<Table<P, R>>>>;
  readonly authority: Authority<S, P, R>;
}

/**
 * This part of a game needs the whole state, so it runs on a server, in the terminal or in the lab, but never in a
 * page.
 */
export interface Authority<S extends TableCore, P extends PublicState, R> extends ContentRules {
  /** Makes an empty table. */
  initialState(core: TableCore<never>, rules: R): S;
  /** Returns the actions that seat a host at a new table and begin play. */
  opening(host: string, mode: Mode): Action[];
  /**
   * Runs after every action and the reactions to it, unless the action only gave a seat a choice to answer. If it raises
   * events, it must call `react`.
   */
  afterAction(turn: Turn<S, R>): void;
  readonly commands: CommandRules<Table<P, R>, Turn<S, R>>;
  /** Returns the value for one of the names that a product's row lists under `reads`. */
  read(table: Table<P, R>, seat: SeatOf<P>, name: string, member: Member): unknown;
  /** Ends a benched environment rule if it is in force, and cancels it if it is scheduled. */
  liftRule(turn: Turn<S, R>, id: string): void;
  /**
   * Names the game's own fields of states, events and actions that hold a seat's id or a list of them, so that a server
   * can hide a player's name. It knows the engine's, such as `player` and `host`.
   */
  readonly seatFields?: readonly string[];
  /** Lists what anyone may know of a state. Whatever it does not list stays secret. */
  publicState(table: Table<S, R>): P;
  /**
   * Returns the secrets that have been shown to one player, or to everyone if there is no player. The result is passed
   * to `view`.
   */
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
  /**
   * Corrects the game's own state to match a logged step, when the current rules gave the events in `played` instead of
   * those in `logged`.
   */
  followLog?(turn: Turn<S, R>, logged: readonly GameEvent[], played: readonly GameEvent[]): void;
}
