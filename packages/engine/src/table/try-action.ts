import { ProductFault } from "../effects/fault.ts";
import type { Applied, GameController } from "./controller.ts";
import type { Action, TableCore } from "./state.ts";

/** Applies an action that may not be possible. Returns nothing if it is refused, or if a product faults. */
export function tryAction<S extends TableCore, R, V>(
  controller: GameController<S, R, V>,
  state: S,
  action: Action,
): Applied<S> | undefined {
  try {
    const applied = controller.apply(state, action);
    return applied.ok ? applied : undefined;
  } catch (error) {
    if (error instanceof ProductFault) return undefined;
    throw error;
  }
}
