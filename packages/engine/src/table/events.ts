import type { ProductGain, ProductLoss } from "../catalog/kinds.ts";
import type { TraceStep } from "../effects/fold.ts";
import type { Posting } from "../ownership/ledger.ts";
import type { Action } from "./state.ts";

/**
 * An event records something that happened, as JSON. It holds facts rather than sentences, so that old logs stay valid
 * when the wording changes. It must hold no secret, unless `to` names the one player who may see it.
 */
export interface GameEvent {
  readonly type: string;
  readonly to?: string;
}

/** The engine itself emits these events, in every game. */
export type EngineEvent =
  | Posting
  | { readonly type: "JOINED"; readonly player: string; readonly role: string }
  | { readonly type: "LEFT"; readonly player: string; readonly removed?: true }
  | { readonly type: "OFFERED"; readonly products: readonly string[] }
  | { readonly type: "GAINED"; readonly player: string; readonly product: string; readonly how: ProductGain }
  | { readonly type: "LOST"; readonly player: string; readonly product: string; readonly how: ProductLoss }
  /** A modifier was put on the copy of `product` that has this uid. */
  | {
      readonly type: "MODIFIED";
      readonly player: string;
      readonly product: string;
      readonly uid: number;
      readonly modifier: string;
    }
  /** A copy answered an event with commands. What they did is in the events that follow. */
  | { readonly type: "REACTED"; readonly player: string; readonly product: string; readonly uid: number }
  /** A seat's products set one another off so often that the rest of their reactions were dropped. */
  | { readonly type: "CHAIN_ENDED"; readonly player: string }
  | { readonly type: "BENCHED"; readonly product: string; readonly code: string; readonly line?: string }
  | { readonly type: "TRACE"; readonly player: string; readonly hook: string; readonly steps: readonly TraceStep[] };

/** A step is one entry of a table's log: an action and the events that it caused. */
export interface Step {
  readonly action: Action;
  readonly events: readonly GameEvent[];
}
