import type { Json, JsonObject } from "../json.ts";
import type { TunedProduct } from "../profile/content.ts";

/** One call of one hook for the validator to try. */
export interface Probe {
  readonly hook: string;
  /** The argument before the context: the value that is folded, or for `remember` the event. `onUse` has none. */
  readonly input?: Json;
  /** The context, but for `knobs`, `memory` and `rng`, which the validator varies. */
  readonly context: JsonObject;
  /** The hook may not draw. */
  readonly steady?: boolean;
  /** The seam's own guard, which throws a `BoxmanError`. The engine guards `remember`, so that has none. */
  guard?(output: unknown): unknown;
  /** The same call as scenario steps, where a table can be brought to make it. */
  readonly steps?: readonly JsonObject[];
  /** The same call with one part of its input left out, each way, for finding the least that still fails. */
  smaller?(): Iterable<Probe>;
}

export interface ProbeKit {
  /** Inputs for each hook that a product has. The smallest come first, so the first to fail is the one to show. */
  probesFor(product: TunedProduct): Iterable<Probe>;
}
