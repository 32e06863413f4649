import { raise, type SharedEvent } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import type { CrapsTurn } from "../table/rules.ts";
import type { MemoryEvent } from "./chip.ts";

/** These events go only to reactions. `remember` is not told of them. */
type ReactionEvent =
  | { readonly type: "roundStart" }
  | { readonly type: "bet"; readonly betId: BetId; readonly amount: number }
  /** The owner has bought a level. */
  | { readonly type: "level"; readonly betId: BetId; readonly level: number }
  | { readonly type: "bossStart"; readonly boss: string }
  /** `cleared` is false if the boss was dismissed, replaced or benched. */
  | { readonly type: "bossEnd"; readonly boss: string; readonly cleared: boolean }
  | { readonly type: "shopOpen" }
  | { readonly type: "shopClose" }
  /** The run ends unless a reaction pays a bust table, adds a seven-out, or pays enough to reach the target. */
  | { readonly type: "aboutToLose"; readonly cause: "bust" | "sevenOuts"; readonly target: number };

/** A craps product can react to any of these events. */
export type CrapsReactionEvent = SharedEvent | MemoryEvent | ReactionEvent;

/** The shooter's side cannot see money, so it is not told of the events that show any. */
export type ShooterReactionEvent = Exclude<CrapsReactionEvent, { type: "settled" | "bet" | "aboutToLose" }>;

export const CRAPS_EVENTS: readonly Exclude<CrapsReactionEvent, SharedEvent>["type"][] = [
  "roll",
  "settled",
  "roundStart",
  "roundEnd",
  "bet",
  "level",
  "blindStart",
  "blindClear",
  "bossStart",
  "bossEnd",
  "shopOpen",
  "shopClose",
  "aboutToLose",
];

/** Tells one seat's products of an event. */
export function raiseAt(turn: CrapsTurn, seatId: string, event: CrapsReactionEvent): void {
  raise(turn, seatId, event);
}

/** Tells every seat's products of an event that concerns the whole table. */
export function raiseForAll(turn: CrapsTurn, event: CrapsReactionEvent): void {
  for (const { id } of turn.state.seats) raise(turn, id, event);
}
