import type { MemoryRequest, Neighbour } from "@boxman/engine";

/**
 * Use this in a row's `memory` for a number that starts at a knob's value.
 * @example knobs: { uses: count(3) }, memory: fromKnob("uses")
 */
export function fromKnob(name: string): number {
  // The engine replaces this object with the number before any hook sees it.
  return { $knob: name } as unknown as number;
}

/**
 * Return this from `remember`, or give it as a command, to have the product leave its owner's loadout, unpaid.
 * @example remember: (left, event) => (event.type !== "roundEnd" ? left : left > 1 ? left - 1 : expire())
 */
export function expire(): { readonly $request: "expire" } {
  return { $request: "expire" };
}

/**
 * Return this from `remember` to destroy a neighbour, if there is one, and go on with a new memory.
 * @example remember: (meals, event) => (event.type === "blindStart" ? destroy("right", meals + 1) : meals)
 */
export function destroy<M>(neighbour: Neighbour, memory: M): MemoryRequest<M> {
  return { $request: "destroy", neighbour, memory };
}
