import type { EngineEvent, TraceStep } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import type { Ending } from "../bets/line-decision.ts";
import type { SettlementEvent } from "../chips/settlement.ts";
import type { SkillGate } from "../chips/skill.ts";
import type { Faces } from "../dice/faces.ts";
import type { Roll } from "../dice/roll.ts";
import type { CrapsTurn } from "./rules.ts";
import type { RunEnding } from "./state.ts";

/** This says whether a throw met the thresholds of one skill chip. */
export interface SkillResult {
  readonly product: string;
  readonly passed: boolean;
  readonly gates: readonly { readonly gate: SkillGate; readonly passed: boolean }[];
}

export interface RollFacts extends Roll {
  readonly type: "ROLLED";
  readonly shooter: string | null;
  /** This is the point before the roll, or null on the come-out. */
  readonly point: number | null;
  readonly ending: Ending | null;
  readonly skill: readonly SkillResult[];
}

/**
 * This event says that a position has left the layout. A roll decided it, or the player took it down (a push), or the
 * player forfeited it by leaving (a loss).
 */
export interface SettlementFacts extends SettlementEvent {
  readonly type: "SETTLED";
  readonly by: "roll" | "take-down" | "leaving";
  /** This is true if the bet won and was put straight back on the layout as a new position. */
  readonly staysUp: boolean;
  /** This is the player's bankroll after the settlement. */
  readonly bankroll: number;
}

interface LevelFacts {
  readonly type: "LEVELLED";
  readonly betId: BetId;
  readonly level: number;
}

/** These are all the events of a craps table, in the form that is logged. A roll's events begin with `ROLLED`. */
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
  /** A boss has come or gone in the middle of an ante, or a command has scaled the target. */
  | { readonly type: "TARGET_CHANGED"; readonly target: number }
  | { readonly type: "DICE_CHANGED"; readonly product: string; readonly faces: Faces }
  | { readonly type: "RUN_ENDED"; readonly ended: RunEnding; readonly score: number };

/** Clients receive a roll with the words that announce it. */
export type Rolled = RollFacts & { readonly call: string };
/** Clients receive a settlement with the line of text that announces it. */
export type Settled = SettlementFacts & { readonly line: string };

/** These are the events in the form that clients receive, which adds text to some of them. */
export type CrapsEvent =
  | Exclude<CrapsFact, RollFacts | SettlementFacts | LevelFacts>
  | Rolled
  | Settled
  | (LevelFacts & { readonly name: string });

export function emit(turn: CrapsTurn, event: CrapsFact): void {
  turn.emit(event);
}
