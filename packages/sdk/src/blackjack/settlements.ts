import type { Settlement } from "@boxman/blackjack";
import { MAX_MONEY } from "@boxman/engine";
import { percentOf, timesOf } from "../arithmetic.ts";

function paying(settlement: Settlement, payout: number): Settlement {
  return settlement.result === "win" ? { ...settlement, payout: Math.min(MAX_MONEY, payout) } : settlement;
}

/**
 * A winning hand that pays a percentage of its stake on top. Any other is left as it is.
 * @example settlement: (hand, { knobs }) => payExtra(hand, knobs.bonus)
 */
export function payExtra(settlement: Settlement, percent: number): Settlement {
  return paying(settlement, settlement.payout + percentOf(settlement.stake, percent));
}

/**
 * A winning hand whose payout so far is multiplied by a `times` knob. Any other is left as it is.
 * @example settlement: (hand, { knobs }) => payTimes(hand, knobs.factor)
 */
export function payTimes(settlement: Settlement, factor: number): Settlement {
  return paying(settlement, timesOf(settlement.payout, factor));
}

/**
 * A losing hand that gives back a percentage of what is still lost. Any other is left as it is.
 * @example settlement: (hand, { reason, knobs }) => (reason === "bust" ? giveBack(hand, knobs.share) : hand)
 */
export function giveBack(settlement: Settlement, percent: number): Settlement {
  const { stake, returned } = settlement;
  return { ...settlement, returned: returned + percentOf(stake - returned, Math.min(100, percent)) };
}

/**
 * A hand that wins even money, unless it has won already.
 * @example settlement: (hand, { reason }) => (reason === "tie" ? asWin(hand) : hand)
 */
export function asWin(settlement: Settlement): Settlement {
  const { result, stake } = settlement;
  return result === "win" ? settlement : { result: "win", stake, payout: stake, returned: stake };
}

/**
 * A hand that pushes, whatever it would have done.
 * @example settlement: (hand, { reason }) => (reason === "dealer-natural" ? asPush(hand) : hand)
 */
export function asPush({ stake }: Settlement): Settlement {
  return { result: "push", stake, payout: 0, returned: stake };
}
