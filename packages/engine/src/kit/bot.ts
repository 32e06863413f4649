import type { Content } from "../profile/content.ts";
import type { Draws } from "../random/draws.ts";
import type { Move } from "../table/action.ts";
import type { Action } from "../table/state.ts";

/**
 * A bot is given the public rules, the catalog and a random stream of its own when it sits down. It never sees a state.
 */
export interface BotStart<R> {
  readonly rules: R;
  readonly content: Content;
  readonly draws: Draws;
  /** This is the plan that the bot chose earlier, if it has played earlier stages of this run. */
  readonly plan?: number | undefined;
}

/** A bot may call these before each action. Each call costs time, so it should ask only for what it needs. */
export interface BotSeat<V> {
  view(): V;
  moves(types?: readonly string[], subjects?: readonly string[]): readonly Move[];
}

export interface SeatedBot<V> {
  /** Returns the bot's next action, which must be legal. */
  next(seat: BotSeat<V>): Action;
  /** Returns the index of the way of playing that the bot has chosen. It remembers nothing else from stage to stage. */
  plan?(): number;
}

/**
 * A bot plays whole runs. A product's knobs may affect its play only in a stage in which that product is offered, or
 * once it has owned the product. The lab relies on this to skip the stages that a change of knobs cannot affect.
 */
export interface Bot<R = unknown, V = unknown> {
  readonly about: string;
  /** Begins a run, or resumes one at the start of a stage. */
  sit(start: BotStart<R>): SeatedBot<V>;
}
