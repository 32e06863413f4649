import type { Json } from "../json.ts";
import type { GameController } from "../table/controller.ts";
import type { TableCore } from "../table/state.ts";

/** A table of one player outside any run. */
export interface WagerTable {
  readonly rules?: string;
  /** The full ids of the products that the player has, in fold order. */
  readonly products: readonly string[];
}

export interface Edge {
  readonly bet: string;
  /** The house's expected gain for each unit staked, in lowest terms: `7/495`. Under 0, the player has the edge. */
  readonly edge: string;
  readonly percent: number;
  /** The stake that it was solved for, where products make that matter. */
  readonly stake?: number;
}

/** One player betting by a strategy, from one seed. */
export interface Session {
  readonly rolls: number;
  /** Wealth, open bets included, less the starting bankroll. */
  readonly net: number;
  /** The stakes of every bet that has been decided. */
  readonly wagered: number;
  readonly ruined: boolean;
  /** Plays on for this many rolls, or until ruin. */
  play(rolls: number): void;
}

/** For a game of standing bets: what they are worth, exactly and by simulation. */
export interface WagerKit<S extends TableCore, R> {
  /** What each built-in strategy does, by name. */
  readonly strategies: Readonly<Record<string, string>>;
  /** Throws `NEEDS_SIMULATION` where there is no exact answer. */
  edges(controller: GameController<S, R>, table: WagerTable, only: { bet?: string; stake?: number }): Edge[];
  /** `strategy` is a built-in name or the JSON of a strategy file. A bankroll of null is unlimited. */
  sessions(
    controller: GameController<S, R>,
    table: WagerTable,
    strategy: Json,
  ): (seed: string, bankroll: number | null) => Session;
}
