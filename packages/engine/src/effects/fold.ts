import { deepFreeze, type Json, sameJson } from "../json.ts";
import type { Effect, Member } from "./build.ts";
import { faultOf } from "./fault.ts";

/** A fold of more calls than this traces one step for each product, however often that product copies or repeats. */
const MOST_TRACED_CALLS = 16;

/** Where a hook meets its game. */
export interface Seam<V> {
  readonly hook: string;
  /** Gives back the hook's output as a `V`, or throws a `BoxmanError` that says which rule it broke. */
  guard(output: unknown, input: V): V;
}

/** A seam, ready to be folded for some seat. */
export interface Folding<V> extends Seam<V> {
  context(member: Member): object;
}

/** Who changed what, from what to what. */
export interface TraceStep<V = Json> {
  readonly product: string;
  readonly uid: number;
  /** The product whose hook ran, when `product` copied or repeated it. */
  readonly copied?: string;
  readonly before: V;
  readonly after: V;
}

/** Passes a value through each effect in turn, guarding after every one so that a fault names its product. */
export function fold<V>(effects: readonly Effect[], folding: Folding<V>, start: V, trace?: TraceStep<V>[]): V {
  let value = start;
  // Every roll comes this way, and `for…of` is slower here.
  for (let at = 0; at < effects.length; at++) {
    const effect = effects[at] as Effect;
    const before = value;
    // A trace keeps each value, so the next hook must not be able to rewrite it.
    if (trace) deepFreeze(before);
    try {
      const hook = effect.handler as (value: V, context: object) => unknown;
      value = folding.guard(hook(before, folding.context(effect.member)), before);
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
