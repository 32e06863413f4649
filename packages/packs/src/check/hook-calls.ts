import {
  BoxmanError,
  type Draws,
  deepFreeze,
  everyOutcome,
  guardRemembered,
  HookDraws,
  isRecord,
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
  /** One call is tried with up to this many outcomes of its draws. The rest are sampled. */
  outcomesPerCall: 256,
  /** After this many outcomes for one product, each call gets only its first outcome and the samples. */
  outcomesPerProduct: 3000,
  /** This many random outcomes are sampled, besides the one in which every draw is at its highest. */
  samples: 2,
  /** A call may take this long on average. */
  millisecondsPerCall: 5,
} as const;

/** Holds everything that one call of a hook depends on, except its draws. */
export interface HookCall {
  readonly probe: Probe;
  readonly knobs: Readonly<Record<string, number>>;
  readonly memory: Json;
}

/** This is thrown for a call that threw or that failed its guard. */
export class FailedCall extends Error {
  readonly call: HookCall;
  readonly draws: readonly ScriptedDraw[];
  readonly error: BoxmanError;

  constructor(call: HookCall, draws: readonly ScriptedDraw[], cause: unknown) {
    super("A call of a hook failed.", { cause });
    this.call = call;
    this.draws = draws;
    this.error = cause instanceof BoxmanError ? cause : new BoxmanError("HOOK_THREW", `It threw ${String(cause)}`);
  }
}

/** Runs a batch of calls under one watchdog, and may run it twice. See `Sandbox.together`. */
export type Together = (work: () => void) => void;

const BATCH = 48;
/** This extra time covers loading the pack and compiling the sandbox itself. */
const GRACE_MS = 1500;
const HIGHEST: Draws = { below: (count) => count - 1, hits: (chances) => chances > 0 };

/** Finds the last command that sets a memory, among some commands and the questions or table actions that hold more. */
function memorySetBy(commands: unknown): { readonly memory: unknown } | undefined {
  if (!isRecord(commands)) return undefined;
  if (commands.command === "setMemory") return { memory: commands.memory };
  return Object.values(commands)
    .map(memorySetBy)
    .findLast((found) => found);
}

/** Calls one product's hooks through their guards, with each possible outcome of their draws. */
export class HookCaller {
  private readonly product: Product;
  private readonly together: Together;
  private readonly random = new Stream("validator", "samples");
  private readonly started = now();
  private calls = 0;
  private enumerated = 0;

  constructor(product: Product, together: Together) {
    this.product = product;
    this.together = together;
  }

  /**
   * Maps the items through `work` in batches that share a watchdog. `work` also receives the previous item's result.
   */
  each<T, R>(items: readonly T[], work: (item: T, last: R | undefined) => R): R[] {
    const results: R[] = [];
    for (let from = 0; from < items.length; from += BATCH) {
      const { enumerated } = this;
      const { position } = this.random;
      this.together(() => {
        // A batch that is run again must draw the same samples, or a busy machine would change the verdict.
        this.enumerated = enumerated;
        this.random.position = position;
        results.length = from;
        for (const item of items.slice(from, from + BATCH)) results.push(work(item, results.at(-1)));
      });
    }
    return results;
  }

  /** Returns the hook's output for each outcome, or the next memory if the hook can set one. Throws `FailedCall`. */
  outputs(call: HookCall, thorough = this.enumerated < PROBE_LIMITS.outcomesPerProduct): unknown[] {
    const outputs: unknown[] = [];
    for (const { value, draws } of everyOutcome((each) => this.invoke(call, each))) {
      outputs.push(value);
      if (draws.length === 0) return outputs;
      this.enumerated++;
      if (thorough && outputs.length < PROBE_LIMITS.outcomesPerCall) continue;
      const samples = [HIGHEST, ...Array<Draws>(PROBE_LIMITS.samples).fill(this.random)];
      return [...outputs, ...samples.map((each) => this.invoke(call, each))];
    }
    return outputs;
  }

  failure(call: HookCall): FailedCall | undefined {
    try {
      this.outputs(call);
      return undefined;
    } catch (error) {
      if (error instanceof FailedCall) return error;
      throw error;
    }
  }

  private invoke(call: HookCall, draws: Draws): unknown {
    const { probe, knobs, memory } = call;
    const drawn: ScriptedDraw[] = [];
    const noted = <T extends ScriptedDraw>(draw: T): T => {
      drawn.push(draw);
      return draw;
    };
    const rng = new HookDraws({
      below: (count) => noted(draws.below(count)),
      hits: (chances, cases) => noted(draws.hits(chances, cases)),
    }).begin(NO_LUCK, probe.steady ? 0 : MAX_DRAWS);
    const context = Object.assign({}, deepFreeze(probe.context), { knobs, memory, rng });
    const handler = this.product.handlers[probe.hook] as (...args: unknown[]) => unknown;
    const input = deepFreeze(probe.input);
    try {
      this.assertFastEnough();
      if (probe.hook === "remember") return guardRemembered(handler(memory, input, context)).memory;
      const output = input === undefined ? handler(context) : handler(input, context);
      const checked = probe.guard?.(output, input, context);
      return probe.givesCommands ? (memorySetBy(checked) ?? { memory }).memory : output;
    } catch (cause) {
      throw new FailedCall(call, drawn, cause);
    }
  }

  /**
   * Limits the average time of a call. A hook that stays just inside the watchdog's limit would still hold up a server.
   */
  private assertFastEnough(): void {
    const allowed = GRACE_MS + this.calls++ * PROBE_LIMITS.millisecondsPerCall;
    // The clock is much quicker to read than the CPU time, and it is never less.
    if (performance.now() - this.started.wall < allowed || busySince(this.started) < allowed) return;
    const limit = PROBE_LIMITS.millisecondsPerCall;
    throw new BoxmanError("TOO_SLOW", `Its calls take more than ${limit} ms each, spent in slow built-in functions.`);
  }
}
