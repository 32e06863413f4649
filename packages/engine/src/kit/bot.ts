import type { Content } from "../profile/content.ts";
import type { Draws } from "../random/draws.ts";
import type { Move } from "../table/action.ts";
import type { GameController } from "../table/controller.ts";
import type { SeatState } from "../table/reader.ts";
import type { Action, TableCore } from "../table/state.ts";

/**
 * A bot is given the public rules, the catalog and a random stream of its own when it sits down. It never sees its
 * table's whole state.
 */
export interface BotStart<R> {
  readonly rules: R;
  readonly content: Content;
  /** A controller holds no table's state. A bot may play tables of its own imagining on it. */
  readonly controller: GameController;
  readonly draws: Draws;
  /** This is the plan that the bot chose earlier, if it has played earlier stages of this run. */
  readonly plan?: number | undefined;
}

/** A bot may call these before each action. Each call costs time, so it should ask only for what it needs. */
export interface BotSeat<V> {
  view(): V;
  moves(types?: readonly string[], subjects?: readonly string[]): readonly Move[];
  /** Returns what a player's page is sent, from which the view and the moves are worked out. */
  known(): SeatState;
}

export interface SeatedBot<V> {
  /** Returns the bot's next action, which must be legal. */
  next(seat: BotSeat<V>): Action;
  /** Returns the index of the way of playing that the bot has chosen. It remembers nothing else from stage to stage. */
  plan?(): number;
  /** Lists the products that the bot has imagined gaining since it sat down, such as those in a booster. */
  imagined?(): Iterable<string>;
}

/**
 * A bot plays whole runs. A product's knobs may affect its play only in a stage in which that product is offered or
 * imagined, or once it has owned the product. The lab relies on this to skip the stages that a change of knobs cannot
 * affect.
 */
export interface Bot<R = unknown, V = unknown> {
  readonly about: string;
  /** Begins a run, or resumes one at the start of a stage. */
  sit(start: BotStart<R>): SeatedBot<V>;
}

/** Returns what a bot is given when it sits down at one of a controller's tables. */
export function botStart<S extends TableCore, R, V>(
  controller: GameController<S, R, V>,
  draws: Draws,
  plan?: number,
): BotStart<R> {
  const { rules, content } = controller;
  return { rules, content, controller: controller as unknown as GameController, draws, plan };
}

/** Returns a player's seat at a table whose state is whatever `state` returns at the time. */
export function botSeat<S extends TableCore, R, V>(
  controller: GameController<S, R, V>,
  player: string,
  state: () => S,
): BotSeat<V> {
  return {
    view: () => controller.gameView(state(), player),
    moves: (types, subjects) => controller.moves(state(), player, types, subjects),
    known: () => controller.seatState(state(), player),
  };
}
