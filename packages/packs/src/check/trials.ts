import {
  BoxmanError,
  type Draws,
  deepFreeze,
  everyOutcome,
  guardRemembered,
  HookDraws,
  type Json,
  MAX_DRAWS,
  NO_LUCK,
  type Product,
  type ScriptedDraw,
  Stream,
} from "@boxman/engine";
import type { Probe } from "@boxman/engine/kit";
import { busySince, now } from "../sandbox/watchdog.ts";

export const PROBE_LIMITS = {
  /** The outcomes of its draws that one call is tried with, before the rest are sampled. */
  outcomesPerCall: 256,
  /** Past this many outcomes for one product, each call has its first outcome and the samples. */
  outcomesPerProduct: 3000,
  /** Besides the outcome in which every draw is at its highest. */
  samples: 2,
  /** What a call may take on average. */
  millisecondsPerCall: 5,
} as const;

/** One call of a hook, but for its draws. */
export interface Trial {
  readonly probe: Probe;
  readonly knobs: Readonly<Record<string, number>>;
  readonly memory: Json;
}

/** A call that threw, or failed its guard. */
export class FailedTrial extends Error {
  readonly trial: Trial;
  readonly draws: readonly ScriptedDraw[];
  readonly error: BoxmanError;

  constructor(trial: Trial, draws: readonly ScriptedDraw[], cause: unknown) {
    super("A trial failed.", { cause });
    this.trial = trial;
    this.draws = draws;
    this.error = cause instanceof BoxmanError ? cause : new BoxmanError("HOOK_THREW", `It threw ${String(cause)}`);
  }
}

/** Runs some calls, perhaps twice over: see `Sandbox.together`. */
export type Together = (work: () => void) => void;

const BATCH = 48;
/** For loading the pack, and compiling the sandbox itself. */
const GRACE_MS = 1500;
const HIGHEST: Draws = { below: (count) => count - 1, hits: (chances) => chances > 0 };

function samplesFrom(position: number): Stream {
  return Object.assign(new Stream("validator", "samples"), { position });
}

/** Calls one product's hooks through their guards, with each way that their draws can fall. */
export class Trials {
  private readonly product: Product;
  private readonly together: Together;
  private random = samplesFrom(0);
  private readonly started = now();
  private calls = 0;
  private enumerated = 0;

  constructor(product: Product, together: Together) {
    this.product = product;
    this.together = together;
  }

  /** Maps items through work that makes trials, in batches. Each is also given the result before it. */
  each<T, R>(items: readonly T[], work: (item: T, last: R | undefined) => R): R[] {
    const results: R[] = [];
    for (let from = 0; from < items.length; from += BATCH) {
      const { enumerated } = this;
      const { position } = this.random;
      this.together(() => {
        // A batch that is run again must draw the same samples, or a busy machine would change the verdict.
        this.enumerated = enumerated;
        this.random = samplesFrom(position);
        results.length = from;
        for (const item of items.slice(from, from + BATCH)) results.push(work(item, results.at(-1)));
      });
    }
    return results;
  }

  /** What the hook gives for each outcome; for `remember`, the memory that follows. Throws `FailedTrial`. */
  outputs(trial: Trial, thorough = this.enumerated < PROBE_LIMITS.outcomesPerProduct): unknown[] {
    const outputs: unknown[] = [];
    for (const { value, draws } of everyOutcome((each) => this.call(trial, each))) {
      outputs.push(value);
      if (draws.length === 0) return outputs;
      this.enumerated++;
      if (thorough && outputs.length < PROBE_LIMITS.outcomesPerCall) continue;
      const samples = [HIGHEST, ...Array<Draws>(PROBE_LIMITS.samples).fill(this.random)];
      return [...outputs, ...samples.map((each) => this.call(trial, each))];
    }
    return outputs;
  }

  failure(trial: Trial): FailedTrial | undefined {
    try {
      this.outputs(trial);
      return undefined;
    } catch (error) {
      if (error instanceof FailedTrial) return error;
      throw error;
    }
  }

  private call(trial: Trial, draws: Draws): unknown {
    const { probe, knobs, memory } = trial;
    const drawn: ScriptedDraw[] = [];
    const noted = <T extends ScriptedDraw>(draw: T): T => {
      drawn.push(draw);
      return draw;
    };
    const rng = new HookDraws({
      below: (count) => noted(draws.below(count)),
      hits: (chances) => noted(draws.hits(chances)),
    }).begin(NO_LUCK, probe.steady ? 0 : MAX_DRAWS);
    const context = { ...deepFreeze(probe.context), knobs, memory, rng };
    const handler = this.product.handlers[probe.hook] as (...args: unknown[]) => unknown;
    const input = deepFreeze(probe.input);
    try {
      this.keepPace();
      if (probe.hook === "remember") return guardRemembered(handler(memory, input, context)).memory;
      const output = input === undefined ? handler(context) : handler(input, context);
      probe.guard?.(output);
      return output;
    } catch (cause) {
      throw new FailedTrial(trial, drawn, cause);
    }
  }

  /** A hook that stays just inside the watchdog's time would still hold up every table of its server. */
  private keepPace(): void {
    const allowed = GRACE_MS + this.calls++ * PROBE_LIMITS.millisecondsPerCall;
    if (busySince(this.started) < allowed) return;
    const limit = PROBE_LIMITS.millisecondsPerCall;
    throw new BoxmanError("TOO_SLOW", `Its calls take more than ${limit} ms each, spent in slow built-in functions.`);
  }
}
