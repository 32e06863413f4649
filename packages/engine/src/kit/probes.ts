import type { Json, JsonObject } from "../json.ts";
import type { Content, TunedProduct } from "../profile/content.ts";

/** A probe is one call of one hook for the validator to try. */
export interface Probe {
  readonly hook: string;
  /** This argument comes before the context. It is the folded value, or the event for `remember`. `onUse` has none. */
  readonly input?: Json;
  /** The validator adds `knobs`, `memory` and `rng` to this context, and varies them. */
  readonly context: JsonObject;
  /** If this is true, the hook may not draw from `rng`. */
  readonly steady?: boolean;
  /**
   * Checks the hook's output, and throws a `BoxmanError` if it is invalid. `remember` has none, since the engine checks
   * it. An author's unit test calls the guard with an input and a context of its own.
   */
  guard?(output: unknown, input: unknown, context: object): unknown;
  /** This is true if what `guard` returns holds commands, which may set the product's memory. */
  readonly givesCommands?: boolean;
  /** These scenario steps make a table perform the same call, where that is possible. */
  readonly steps?: readonly JsonObject[];
  /**
   * Yields the same call with each part of its input left out in turn, so that the validator can find the smallest
   * failure.
   */
  smaller?(): Iterable<Probe>;
}

export interface ProbeKit {
  /**
   * Yields probes for each hook that a product has. The smallest come first, so the first to fail is the one to show.
   */
  probesFor(product: TunedProduct, content: Content): Iterable<Probe>;
}
