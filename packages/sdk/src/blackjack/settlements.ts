import type { Settlement } from "@boxman/blackjack";
import { MAX_MONEY } from "@boxman/engine";
import { percentOf, timesOf } from "../arithmetic.ts";

function paying(settlement: Settlement, payout: number): Settlement {
  return settlement.result === "win" ? { ...settlement, payout: Math.min(MAX_MONEY, payout) } : settlement;
}

/**
 * Adds a percentage of the stake to a winning hand's payout. Any other hand is left as it is.
 * @example settlement: (hand, { knobs }) => payExtra(hand, knobs.bonus)
 */
export function payExtra(settlement: Settlement, percent: number): Settlement {
  return paying(settlement, settlement.payout + percentOf(settlement.stake, percent));
}

/**
 * Multiplies a winning hand's payout so far by a `times` knob. Any other hand is left as it is.
 * @example settlement: (hand, { knobs }) => payTimes(hand, knobs.factor)
 */
export function payTimes(settlement: Settlement, factor: number): Settlement {
  return paying(settlement, timesOf(settlement.payout, factor));
}

/**
 * Gives back a percentage of what a losing hand still loses after earlier products. Any other hand is left as it is.
 * @example settlement: (hand, { reason, knobs }) => (reason === "bust" ? giveBack(hand, knobs.share) : hand)
 */
export function giveBack(settlement: Settlement, percent: number): Settlement {
  const { stake, returned } = settlement;
  return { ...settlement, returned: returned + percentOf(stake - returned, Math.min(100, percent)) };
}

/**
 * Makes a hand win even money, unless it has already won.
 * @example settlement: (hand, { reason }) => (reason === "tie" ? asWin(hand) : hand)
 */
export function asWin(settlement: Settlement): Settlement {
  const { result, stake } = settlement;
  return result === "win" ? settlement : { result: "win", stake, payout: stake, returned: stake };
}

/**
 * Makes a hand push, whatever its result was.
 * @example settlement: (hand, { reason }) => (reason === "dealer-natural" ? asPush(hand) : hand)
 */
export function asPush({ stake }: Settlement): Settlement {
  return { result: "push", stake, payout: 0, returned: stake };
}
