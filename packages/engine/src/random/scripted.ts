import { BoxmanError } from "../refusal.ts";
import type { Draws } from "./draws.ts";

/**
 * A boolean answers `rng.chance` or `rng.oneIn`. A number answers `int` or `pick`, as the index of the result among the possible ones.
 */
export type ScriptedDraw = boolean | number;

/** Answers from a queue, which it empties, and then from `rest`. */
export class ScriptedDraws implements Draws {
  private readonly queue: ScriptedDraw[];
  private readonly rest: Draws;

  constructor(queue: ScriptedDraw[], rest: Draws) {
    this.queue = queue;
    this.rest = rest;
  }

  below(count: number): number {
    const next = this.queue.shift() ?? this.rest.below(count);
    if (typeof next === "number" && next < count) return next;
    throw new BoxmanError("INVALID_DRAW", `The scripted draw is ${next}, but the hook needs 0 to ${count - 1}.`);
  }

  hits(chances: number, cases?: number): boolean {
    const next = this.queue.shift() ?? this.rest.hits(chances, cases);
    if (typeof next === "boolean") return next;
    throw new BoxmanError("INVALID_DRAW", `The scripted draw is ${next}, but rng.chance needs true or false.`);
  }
}
