import type { SettlementEvent } from "@boxman/craps";
import { percentOf, timesOf } from "../arithmetic.ts";

function changed(
  event: SettlementEvent,
  payout: number,
  principalReturned: number,
  score = event.score,
): SettlementEvent {
  const { player, betId, kind, stake } = event;
  return { player, betId, kind, stake, payout, principalReturned, principalLost: stake - principalReturned, score };
}

/**
 * Sets a win's payout to this amount. Any other settlement is left as it is.
 * @example payInstead(event, event.stake * 3)
 */
export function payInstead(event: SettlementEvent, payout: number): SettlementEvent {
  return event.kind === "win" ? changed(event, payout, event.principalReturned) : event;
}

/**
 * Raises a win's payout by a percentage, rounded down. Any other settlement is left as it is.
 * @example boost(event, knobs.bonus)
 */
export function boost(event: SettlementEvent, percent: number): SettlementEvent {
  return payInstead(event, percentOf(event.payout, 100 + percent));
}

/**
 * Multiplies a win's payout by a `times` knob, rounded down. Any other settlement is left as it is.
 * @example multiply(event, knobs.factor)
 */
export function multiply(event: SettlementEvent, factor: number): SettlementEvent {
  return payInstead(event, timesOf(event.payout, factor));
}

/**
 * Adds a flat amount to a win's payout. Any other settlement is left as it is.
 * @example addPayout(event, knobs.tip)
 */
export function addPayout(event: SettlementEvent, amount: number): SettlementEvent {
  return payInstead(event, event.payout + amount);
}

/**
 * Adds a percentage of the stake to a win's payout. Any other settlement is left as it is.
 * @example addShareOfStake(event, knobs.share)
 */
export function addShareOfStake(event: SettlementEvent, percent: number): SettlementEvent {
  return addPayout(event, percentOf(event.stake, percent));
}

/**
 * Gives back a percentage of what a losing bet still loses after earlier chips. Any other settlement is left as it is.
 * @example refund(event, knobs.share)
 */
export function refund(event: SettlementEvent, percent: number): SettlementEvent {
  if (event.kind !== "loss") return event;
  return changed(event, 0, event.principalReturned + percentOf(event.principalLost, Math.min(100, percent)));
}

/**
 * Adds points to the run's score through a settlement of any kind.
 * @example addScore(event, knobs.points)
 */
export function addScore(event: SettlementEvent, points: number): SettlementEvent {
  return changed(event, event.payout, event.principalReturned, (event.score ?? 0) + points);
}
