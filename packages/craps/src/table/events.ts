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

export interface RollFacts extends Roll {
  readonly type: "ROLLED";
  readonly shooter: string | null;
  /** The point that it was thrown for. */
  readonly point: number | null;
  readonly ending: Ending | null;
  readonly skill: readonly SkillResult[];
}

/** A position has left the layout: by a roll, by being taken down (a push) or by being left behind (a loss). */
export interface SettlementFacts extends SettlementEvent {
  readonly type: "SETTLED";
  readonly by: "roll" | "take-down" | "leaving";
  /** It won and has been put straight back up, as a new position. */
  readonly staysUp: boolean;
  /** The player's bankroll after it. */
  readonly bankroll: number;
}

interface LevelFacts {
  readonly type: "LEVELLED";
  readonly betId: BetId;
  readonly level: number;
}

/** All that can happen at a craps table, as it is logged. A roll's events begin with `ROLLED`. */
export type CrapsFact =
  | EngineEvent
  | RollFacts
  | SettlementFacts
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
  | LevelFacts
  | { readonly type: "BLIND_CLEARED"; readonly ante: number; readonly target: number }
  | { readonly type: "BLIND_STARTED"; readonly ante: number; readonly target: number; readonly boss: string | null }
  | { readonly type: "RUN_ENDED"; readonly ended: RunEnding; readonly score: number };

/** A roll, with the stickman's call. */
export type Rolled = RollFacts & { readonly call: string };
/** A settlement, with its line of the announcement. */
export type Settled = SettlementFacts & { readonly line: string };

/** An event as clients are sent it, with its words. */
export type CrapsEvent =
  | Exclude<CrapsFact, RollFacts | SettlementFacts | LevelFacts>
  | Rolled
  | Settled
  | (LevelFacts & { readonly name: string });

export function emit(turn: CrapsTurn, event: CrapsFact): void {
  turn.emit(event);
}
