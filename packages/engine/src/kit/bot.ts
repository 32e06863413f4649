import type { Content } from "../profile/content.ts";
import type { Draws } from "../random/draws.ts";
import type { Action, Move } from "../table/action.ts";

/** What a bot has when it sits down: the public rules and catalog, and chance of its own. It never sees a state. */
export interface BotStart<R> {
  readonly rules: R;
  readonly content: Content;
  readonly draws: Draws;
}

/** What a bot may look at before each action. Each costs time, so it asks only for what it needs. */
export interface BotSeat<V> {
  view(): V;
  moves(types?: readonly string[], subjects?: readonly string[]): readonly Move[];
}

/** A player of whole runs. No product's knobs may sway it until it has been offered or given that product. */
export interface Bot<R = unknown, V = unknown> {
  readonly about: string;
  /** Begins a run, and gives what picks each action of it. Every action must be legal. */
  sit(start: BotStart<R>): { next(seat: BotSeat<V>): Action };
}
