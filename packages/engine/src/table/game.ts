import type { z } from "zod";
import type { Catalog } from "../catalog/catalog.ts";
import type { ProductDef } from "../catalog/product.ts";
import type { Member } from "../effects/build.ts";
import type { Auditor, Books } from "../log/books.ts";
import type { Content } from "../profile/content.ts";
import type { Profile, ProfileProblem } from "../profile/profile.ts";
import type { KnobTree } from "../profile/settings.ts";
import type { Refusal } from "../refusal.ts";
import type { Action, ActionRule, ActionRules } from "./action.ts";
import { type ControllerOptions, GameController } from "./controller.ts";
import type { GameEvent } from "./events.ts";
import type { Memo } from "./memo.ts";
import type { SeatOf, TableCore } from "./state.ts";
import type { Turn } from "./turn.ts";

export type Mode = "free" | "run";

/** A state with all that is needed to read it. `rules` is whatever its game tabulates from a profile. */
export interface Table<S extends TableCore, R> {
  readonly state: S;
  readonly rules: R;
  readonly content: Content;
  readonly game: GameSpec<S, R>;
  readonly actions: ReadonlyMap<string, ActionRule<S, R>>;
  /**
   * Only a bot is playing. Its actions are taken to be well formed, and postings, traces, announcements, the wording
   * of refusals and the live text of cards may be left out. The states are the same.
   */
  readonly quiet: boolean;
}

export interface RunStatus {
  /** How far it has got: the ante at craps. */
  readonly stage: number;
  /** The rolls or hands played. */
  readonly plays: number;
  readonly score: number;
  readonly won: boolean;
  /** How it ended, in its game's word, once it has. */
  readonly ended: string | null;
}

/** What a lobby, a timer or a simulation needs to know of a table of any game. All of it is public. */
export interface TableStatus {
  /** Nothing more will be played here. */
  readonly over: boolean;
  /** The roles that someone could join in now. */
  readonly openRoles: readonly string[];
  /** What is going on, in a few words. */
  readonly summary: string;
  readonly run: RunStatus | null;
  /**
   * Set while players wait on one another. If `key` is still the same after `seconds`, the server sends
   * `{type: "TIMEOUT"}`.
   */
  readonly waiting: { readonly key: string; readonly seconds: number } | null;
}

/** What packs, profiles and lobbies need to know of a game. */
export interface GameInfo {
  readonly id: string;
  readonly name: string;
  /** Goes up when the same actions on the same release would no longer give the same events or states. */
  readonly rulesVersion: number;
  /** The first is the default. */
  readonly ruleSets: readonly string[];
  /** The roles that one may join in. The first is the one that plays. */
  readonly roles: readonly string[];
  readonly knobs: KnobTree;
  /** The closed list of hooks that its products pick from, beside `remember` and `onUse`. */
  readonly hooks: readonly string[];
  readonly ruleEffect: z.ZodType;
  rowProblem(def: ProductDef): Refusal | undefined;
  /** Values that are each in range but do not go together. */
  profileConflicts(profile: Profile): ProfileProblem[];
  /** Starts checking the amounts in one table's log. */
  auditor(books: Books): Auditor;
}

export interface GameSpec<S extends TableCore, R, V = unknown> extends GameInfo {
  readonly actions: ActionRules<S, R>;
  /** Works out, once for a profile, all that does not depend on a table. */
  tabulate(content: Content): R;
  /** An empty table. */
  initialState(core: TableCore<never>, rules: R): S;
  /** Shallow copies that are quicker than a spread, for a game that wants every move as fast as it can be. */
  copyState?(state: S): S;
  copySeat?(seat: SeatOf<S>): SeatOf<S>;
  /** The actions that seat a host at a new table and begin play. */
  opening(host: string, mode: Mode): Action[];
  /** Runs after every action, unless all it did was put a question. */
  settle(turn: Turn<S, R>): void;
  /** The uids of a seat's products that the rules in force silence. */
  muted(table: Table<S, R>, seat: SeatOf<S>): readonly number[];
  /** What a product's hooks are given beside `HookContext`: above all, what its row `reads`. A new object each time. */
  context(table: Table<S, R>, seat: SeatOf<S>, member: Member): object;
  /** What a player, or with no player the public, may see. It runs no hook. */
  view(table: Table<S, R>, player: string | undefined, memo?: Memo): V;
  status(table: Table<S, R>): TableStatus;
  /** Returns the fields that put an event into words for clients. They are added when it is sent, and never logged. */
  words(table: Table<S, R>, event: GameEvent): object | undefined;
  /** Brings the game's own state into line with a logged step for which today's rules have `played` other events. */
  followLog?(turn: Turn<S, R>, logged: readonly GameEvent[], played: readonly GameEvent[]): void;
}

export interface Game<S extends TableCore = TableCore, R = unknown, V = unknown> extends GameInfo {
  /** The way in to every table of this game on one catalog and profile. Making one takes milliseconds: keep it. */
  controller(catalog: Catalog, profile?: Profile, options?: ControllerOptions): GameController<S, R, V>;
}

export function defineGame<S extends TableCore, R, V>(spec: GameSpec<S, R, V>): Game<S, R, V> {
  return {
    ...spec,
    controller: (catalog, profile = {}, options = {}) => new GameController(spec, catalog, profile, options),
  };
}
