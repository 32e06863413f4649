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
 * A win that pays this much in all. Any other settlement is left as it is.
 * @example payInstead(event, event.stake * 3)
 */
export function payInstead(event: SettlementEvent, payout: number): SettlementEvent {
  return event.kind === "win" ? changed(event, payout, event.principalReturned) : event;
}

/**
 * A win that pays a percentage more, rounded down. Any other settlement is left as it is.
 * @example boost(event, knobs.bonus)
 */
export function boost(event: SettlementEvent, percent: number): SettlementEvent {
  return payInstead(event, percentOf(event.payout, 100 + percent));
}

/**
 * A win multiplied by a `times` knob, rounded down. Any other settlement is left as it is.
 * @example multiply(event, knobs.factor)
 */
export function multiply(event: SettlementEvent, factor: number): SettlementEvent {
  return payInstead(event, timesOf(event.payout, factor));
}

/**
 * A win that pays a flat amount more. Any other settlement is left as it is.
 * @example addPayout(event, knobs.tip)
 */
export function addPayout(event: SettlementEvent, amount: number): SettlementEvent {
  return payInstead(event, event.payout + amount);
}

/**
 * A win that also pays a percentage of its stake. Any other settlement is left as it is.
 * @example addShareOfStake(event, knobs.share)
 */
export function addShareOfStake(event: SettlementEvent, percent: number): SettlementEvent {
  return addPayout(event, percentOf(event.stake, percent));
}

/**
 * A loss that gives back a percentage of what is still lost. Any other settlement is left as it is.
 * @example refund(event, knobs.share)
 */
export function refund(event: SettlementEvent, percent: number): SettlementEvent {
  if (event.kind !== "loss") return event;
  return changed(event, 0, event.principalReturned + percentOf(event.principalLost, Math.min(100, percent)));
}

/**
 * A settlement of any kind that adds to the run's score.
 * @example addScore(event, knobs.points)
 */
export function addScore(event: SettlementEvent, points: number): SettlementEvent {
  return changed(event, event.payout, event.principalReturned, (event.score ?? 0) + points);
}
