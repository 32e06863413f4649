import { Interruption } from "@boxman/engine";
import type { Reply } from "./protocol.ts";

/** A slice makes no new call once its new calls have taken this long. */
const SLICE_MS = 20;

type Outcome = { readonly reply: Reply } | { readonly error: unknown };

/** Keeps the outcome of every call that some sliced work has made, so that each slice gets further than the last. */
export class Slice {
  private readonly outcomes = new Map<object, Map<string, Outcome>>();
  private milliseconds = 0;

  /** Returns the reply that an earlier slice got for a request, or else calls `ask`, or else ends this slice. */
  answer(sandbox: object, request: string, ask: () => Reply): Reply {
    const outcomes = this.outcomes.get(sandbox) ?? new Map<string, Outcome>();
    this.outcomes.set(sandbox, outcomes);
    const outcome = outcomes.get(request) ?? this.call(ask);
    outcomes.set(request, outcome);
    if ("error" in outcome) throw outcome.error;
    return outcome.reply;
  }

  private call(ask: () => Reply): Outcome {
    if (this.milliseconds > SLICE_MS) {
      this.milliseconds = 0;
      throw new Interruption();
    }
    const began = performance.now();
    try {
      return { reply: ask() };
    } catch (error) {
      return { error };
    } finally {
      this.milliseconds += performance.now() - began;
    }
  }
}
