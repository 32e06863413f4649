import type { EngineEvent, TraceStep } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import type { Ending } from "../bets/line-decision.ts";
import type { SettlementEvent } from "../chips/settlement.ts";
import type { SkillGate } from "../chips/skill.ts";
import type { Roll } from "../dice/roll.ts";
import type { CrapsTurn } from "./rules.ts";
import type { RunEnding } from "./state.ts";

/** How a throw did against one skill chip. */
export interface SkillResult {
  readonly product: string;
  readonly passed: boolean;
  readonly gates: readonly { readonly gate: SkillGate; readonly passed: boolean }[];
}

export interface Rolled extends Roll {
  readonly type: "ROLLED";
  readonly shooter: string | null;
  /** The point that it was thrown for. */
  readonly point: number | null;
  readonly ending: Ending | null;
  /** The stickman's call. */
  readonly call: string;
  readonly skill: readonly SkillResult[];
}

/** A position has left the layout: by a roll, by being taken down (a push) or by being left behind (a loss). */
export interface Settled extends SettlementEvent {
  readonly type: "SETTLED";
  readonly by: "roll" | "take-down" | "leaving";
  /** It won and has been put straight back up, as a new position. */
  readonly staysUp: boolean;
  /** The player's bankroll after it. */
  readonly bankroll: number;
  /** Its line of the announcement. */
  readonly line: string;
}

/** All that can happen at a craps table. A roll's events begin with `ROLLED`. */
export type CrapsEvent =
  | EngineEvent
  | Rolled
  | Settled
  | {
      readonly type: "TRACE";
      readonly player: string;
      readonly hook: "onPostRoll";
      readonly steps: readonly TraceStep<Roll>[];
    }
  | {
      readonly type: "TRACE";
      readonly player: string;
      readonly hook: "onPostResolve";
      readonly steps: readonly TraceStep<SettlementEvent[]>[];
    }
  | { readonly type: "ROUND_STARTED" }
  | { readonly type: "SHOOTER_CHANGED"; readonly shooter: string | null }
  | { readonly type: "LEVELLED"; readonly betId: BetId; readonly name: string; readonly level: number }
  | { readonly type: "BLIND_CLEARED"; readonly ante: number; readonly target: number }
  | { readonly type: "BLIND_STARTED"; readonly ante: number; readonly target: number; readonly boss: string | null }
  | { readonly type: "RUN_ENDED"; readonly ended: RunEnding; readonly score: number };

export function emit(turn: CrapsTurn, event: CrapsEvent): void {
  turn.emit(event);
}
