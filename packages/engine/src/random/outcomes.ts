import { CERTAIN, type Draws } from "./draws.ts";
import type { ScriptedDraw } from "./scripted.ts";

/** Describes one way that a function's draws can fall, with its exact probability. */
export interface DrawOutcome<T> {
  readonly value: T;
  readonly draws: readonly ScriptedDraw[];
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** Runs a pure function of its draws once for each way that they can fall. The caller decides when to stop. */
export function* everyOutcome<T>(run: (draws: Draws) => T): Generator<DrawOutcome<T>> {
  const path: { taken: number; count: number }[] = [];
  do {
    const draws: ScriptedDraw[] = [];
    let numerator = 1n;
    let denominator = 1n;
    const branch = (count: number): number => {
      const step = path[draws.length] ?? { taken: 0, count };
      path[draws.length] = step;
      return step.taken;
    };
    const value = run({
      below(count) {
        const taken = branch(count);
        draws.push(taken);
        denominator *= BigInt(count);
        return taken;
      },
      hits(chances, cases = CERTAIN) {
        const hit = branch(chances > 0 && chances < cases ? 2 : 1) === 1 || chances >= cases;
        draws.push(hit);
        numerator *= BigInt(hit ? chances : cases - chances);
        denominator *= BigInt(cases);
        return hit;
      },
    });
    yield { value, draws, numerator, denominator };
    path.length = path.findLastIndex((step) => step.taken < step.count - 1) + 1;
    const last = path.at(-1);
    if (last) last.taken++;
  } while (path.length > 0);
}
