import type { Json } from "../json.ts";
import { BoxmanError } from "../refusal.ts";
import type { GameController } from "../table/controller.ts";
import type { TableCore } from "../table/state.ts";

/** Describes a table with one player, outside any run. */
export interface WagerTable {
  readonly rules?: string;
  /** Lists the full ids of the player's products, in fold order. */
  readonly products: readonly string[];
  /** Lists the numbers on the faces of each die, before any product edits them. The dice are fair by default. */
  readonly faces?: readonly (readonly number[])[] | undefined;
}

/** Reads dice as people type them, such as `623456,123456`. With no text, the dice are fair. */
export function readFaces(text: string | undefined): WagerTable["faces"] {
  if (text === undefined) return undefined;
  if (/^[1-6]{6}(, ?[1-6]{6})?$/.test(text)) return text.split(/, ?/).map((die) => [...die].map(Number));
  throw new BoxmanError(
    "INVALID_DICE",
    "Give six digits from 1 to 6 for each die, like 623456,123456, or once for both.",
  );
}

export interface Edge {
  readonly bet: string;
  /**
   * This is the house edge as a fraction in lowest terms, such as `7/495`. If it is negative, the player has the edge.
   */
  readonly edge: string;
  readonly percent: number;
  /** The edge was solved for this stake. It is given only where the stake can change the edge. */
  readonly stake?: number;
}

/** Says which edges to solve. By default it is every bet's. */
export interface EdgeQuery {
  readonly bet?: string;
  readonly stake?: number;
  /** This is told the share of the bets that have been solved. */
  onProgress?(share: number): void;
}

/** Names a limit at which a strategy ends its session. */
export type SessionStop = "stopWin" | "stopLoss" | "shooters";

/** In a session, one player bets by a strategy on one seed. */
export interface Session {
  readonly rolls: number;
  /** This is the player's wealth, including open bets, less the starting bankroll. */
  readonly net: number;
  /** This is the sum of the stakes of every bet that has been decided. */
  readonly wagered: number;
  readonly ruined: boolean;
  /** This is the limit that the session has reached, if any. */
  readonly stop: SessionStop | null;
  /** This is true once nothing more will be played. */
  readonly isOver: boolean;
  /** Plays on for this many rolls, or until the session is over. */
  play(rolls: number): void;
  /** Begins a new session, with a new bankroll and new products, on the dice that follow. */
  restart(): void;
}

/** Holds a strategy that is ready to be played at one table. */
export interface Sessions {
  /** These sentences say what the figures leave out, such as a product that acts only in runs. */
  readonly notes: readonly string[];
  /** Lists the limits that the strategy has for a session. */
  readonly stops: readonly SessionStop[];
  /** A bankroll of null is unlimited. */
  begin(seed: string, bankroll: number | null): Session;
}

/**
 * Measures what a game's bets are worth, exactly and by simulation. Only a game whose bets stay on a layout has one.
 */
export interface WagerKit<S extends TableCore, R> {
  /** Maps each built-in strategy's name to a description of it. */
  readonly strategies: Readonly<Record<string, string>>;
  /** Throws `NEEDS_SIMULATION` where there is no exact answer. */
  edges(controller: GameController<S, R>, table: WagerTable, only: EdgeQuery): Edge[];
  /** `strategy` is a built-in name or the JSON of a strategy file. */
  sessions(controller: GameController<S, R>, table: WagerTable, strategy: Json): Sessions;
}
