import { deepFreeze, type Json, sameJson } from "../json.ts";
import type { Effect, Member } from "./build.ts";
import { faultOf } from "./fault.ts";

/** In a fold of more calls than this, the trace merges all the copies and repeats of each product into one step. */
const MOST_TRACED_CALLS = 16;

/** A seam is a place where a game calls a hook. It names the hook and checks what the hook returns. */
export interface Seam<V> {
  readonly hook: string;
  /** Gives back the hook's output as a `V`, or throws a `BoxmanError` that says which rule it broke. */
  guard(output: unknown, input: V): V;
}

/** A folding is a seam that can also build the context for each of one seat's products. */
export interface Folding<V> extends Omit<Seam<V>, "guard"> {
  context(member: Member): object;
  /** A fold also tells the guard whose hook gave the output. */
  guard(output: unknown, input: V, member: Member): V;
}

/** A trace step records that one product changed the folded value from `before` to `after`. */
export interface TraceStep<V = Json> {
  readonly product: string;
  readonly uid: number;
  /** If `product` copied or repeated another product's hook, this names that other product. */
  readonly copied?: string;
  readonly before: V;
  readonly after: V;
}

/**
 * Passes a value through each effect in turn. It checks every result, so that a fault names the product that caused it.
 */
export function fold<V>(effects: readonly Effect[], folding: Folding<V>, start: V, trace?: TraceStep<V>[]): V {
  let value = start;
  // This loop runs on every roll, and `for…of` is slower here.
  for (let at = 0; at < effects.length; at++) {
    const effect = effects[at] as Effect;
    const before = value;
    // A trace keeps each value, so the next hook must not be able to rewrite it.
    if (trace) deepFreeze(before);
    try {
      const hook = effect.handler as (value: V, context: object) => unknown;
      value = folding.guard(hook(before, folding.context(effect.member)), before, effect.member);
    } catch (cause) {
      throw faultOf(effect.member.product.id, folding.hook, cause);
    }
    if (!trace || sameJson(before, value)) continue;
    const step = traceStep(effect, before, value);
    const last = trace.at(-1);
    if (effects.length > MOST_TRACED_CALLS && last?.uid === step.uid)
      trace[trace.length - 1] = { ...last, after: value };
    else trace.push(step);
  }
  return value;
}

function traceStep<V>({ member, via }: Effect, before: V, after: V): TraceStep<V> {
  if (!via) return { product: member.product.id, uid: member.item.uid, before, after };
  return { product: via.product.id, uid: via.item.uid, copied: member.product.id, before, after };
}
