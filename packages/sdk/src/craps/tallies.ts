import type { MemoryEvent } from "@boxman/craps";
import type { MemoryRequest } from "@boxman/engine";
import { expire } from "../memory.ts";
import { type Bets, lossesOn, winsOn } from "./bets.ts";

/**
 * In `remember`, counts how many of these bets have just won. It returns 0 for any event but `settled`.
 * @example remember: (bonus, event, { knobs }) => bonus + knobs.step * justWon(event, ["field"])
 */
export function justWon(event: MemoryEvent, bets: Bets): number {
  return event.type === "settled" ? winsOn(event.events, bets).length : 0;
}

/**
 * In `remember`, counts how many of these bets have just lost. It returns 0 for any event but `settled`.
 * @example remember: (losses, event) => losses + justLost(event, ["hard"])
 */
export function justLost(event: MemoryEvent, bets: Bets): number {
  return event.type === "settled" ? lossesOn(event.events, bets).length : 0;
}

/**
 * In `remember`, says whether the round has just ended in a seven-out. It is true once per seven-out, after the bets
 * are paid.
 * @example remember: (streak, event) => (sevenedOut(event) ? 0 : streak)
 */
export function sevenedOut(event: MemoryEvent): boolean {
  return event.type === "roundEnd" && event.ending === "seven_out";
}

/**
 * In `remember`, says whether the shooter has just made the point. It is true once per point, after the bets are paid.
 * @example remember: (points, event) => (madePoint(event) ? points + 1 : points)
 */
export function madePoint(event: MemoryEvent): boolean {
  return event.type === "roundEnd" && event.ending === "winner";
}

/**
 * Use this as a `remember` hook to count the rolls thrown since the point was set.
 * @example memory: 0, remember: rollsSincePoint
 */
export function rollsSincePoint(rolls: number, event: MemoryEvent): number {
  if (event.type !== "roll") return rolls;
  return event.point === null || event.ending ? 0 : rolls + 1;
}

/**
 * Use this as a `remember` hook to count the rolls thrown in this blind.
 * @example memory: 0, remember: rollsThisBlind
 */
export function rollsThisBlind(rolls: number, event: MemoryEvent): number {
  if (event.type === "blindStart") return 0;
  return event.type === "roll" ? rolls + 1 : rolls;
}

/**
 * Return this from `remember` to keep a count of wear, and to expire once it reaches the limit.
 * @example remember: (used, event, { knobs }) => wear(used + justWon(event, ANY_BET), knobs.uses)
 */
export function wear(used: number, limit: number): number | MemoryRequest<never> {
  return used < limit ? used : expire();
}
