import type { Content } from "../profile/content.ts";
import type { Draws } from "../random/draws.ts";
import type { Move } from "../table/action.ts";
import type { Action } from "../table/state.ts";

/** What a bot has when it sits down: the public rules and catalog, and chance of its own. It never sees a state. */
export interface BotStart<R> {
  readonly rules: R;
  readonly content: Content;
  readonly draws: Draws;
  /** What it had settled on, if it has played earlier stages of this run. */
  readonly plan?: number | undefined;
}

/** What a bot may look at before each action. Each costs time, so it asks only for what it needs. */
export interface BotSeat<V> {
  view(): V;
  moves(types?: readonly string[], subjects?: readonly string[]): readonly Move[];
}

export interface SeatedBot<V> {
  /** Every action must be legal. */
  next(seat: BotSeat<V>): Action;
  /** Which of its ways of playing it has settled on. It remembers nothing else from stage to stage. */
  plan?(): number;
}

/**
 * A player of whole runs. A product's knobs may sway it only in a stage in which that product is offered, or once it has
 * owned it. The lab counts on that to skip the stages that a retuning leaves as they were.
 */
export interface Bot<R = unknown, V = unknown> {
  readonly about: string;
  /** Begins a run, or takes one up at the start of a stage. */
  sit(start: BotStart<R>): SeatedBot<V>;
}
