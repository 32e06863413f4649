import type { MemoryRequest, Neighbour } from "@boxman/engine";

/**
 * Return this from `remember` to have the product leave its owner's loadout, unpaid.
 * @example remember: (left, event) => (event.type !== "roundEnd" ? left : left > 1 ? left - 1 : expire())
 */
export function expire(): MemoryRequest<never> {
  return { $request: "expire" };
}

/**
 * Return this from `remember` to destroy a neighbour, if there is one, and go on with a new memory.
 * @example remember: (meals, event) => (event.type === "blindStart" ? destroy("right", meals + 1) : meals)
 */
export function destroy<M>(neighbour: Neighbour, memory: M): MemoryRequest<M> {
  return { $request: "destroy", neighbour, memory };
}
