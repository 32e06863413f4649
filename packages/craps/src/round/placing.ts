import { type AmountRange, MAX_MONEY, mulDiv } from "@boxman/engine";
import type { Bet } from "../bets/rule-book.ts";
import type { Layout } from "./layout.ts";
import { isTime, type Puck } from "./puck.ts";

/** The limits in force, for one position. Odds have only their cap. */
export interface Limits {
  readonly min: number;
  readonly max: number;
  readonly centreMin: number;
  readonly centreMax: number;
  /** The share of the usual odds that may be taken, in percent. */
  readonly odds: number;
}

/** All that decides whether one player may make a bet. */
export interface Standing {
  readonly puck: Puck;
  readonly layout: Layout;
  readonly limits: Limits;
  readonly balance: number;
}

export type PlacingProblem =
  | "ROUND_OVER"
  | "BET_NOT_OFFERED"
  | "NO_FLAT_BET"
  | "INVALID_AMOUNT"
  | "UNEVEN_AMOUNT"
  | "OVER_ODDS_CAP"
  | "OVER_MAXIMUM"
  | "INSUFFICIENT_FUNDS"
  | "UNDER_MINIMUM";

function offerProblem(bet: Bet, puck: Puck, layout: Layout): PlacingProblem | undefined {
  if (puck.ending !== null) return "ROUND_OVER";
  if (bet.flat && layout.stakeOn(bet.flat) === 0) return "NO_FLAT_BET";
  return isTime(bet.made, puck) ? undefined : "BET_NOT_OFFERED";
}

export function isOffered(bet: Bet, puck: Puck, layout: Layout): boolean {
  return offerProblem(bet, puck, layout) === undefined;
}

export function minimumOn(bet: Bet, limits: Limits): number {
  if (bet.flat) return 1;
  return bet.centre ? limits.centreMin : limits.min;
}

/** The largest position that a player may have on a bet now. For odds, that is the odds cap. */
export function maximumOn(bet: Bet, { puck, layout, limits }: Standing): number {
  if (!bet.flat) return bet.centre ? limits.centreMax : limits.max;
  const cap = (bet.caps[puck.number] as number) * layout.stakeOn(bet.flat);
  return limits.odds === 100 ? Math.min(cap, MAX_MONEY) : mulDiv(cap, limits.odds, 100);
}

/** What adding to a position costs beyond the amount itself: commission, where that is taken up front. */
export function feeToAdd(bet: Bet, amount: number, layout: Layout): number {
  if (!layout.rules.hasFee(bet)) return 0;
  const staked = layout.stakeOn(bet);
  return layout.rules.fee(bet, staked + amount) - layout.rules.fee(bet, staked);
}

/** The first rule that adding `amount` to a position would break. A simulation asks too, so this builds no text. */
export function placingProblem(bet: Bet, amount: number, standing: Standing): PlacingProblem | undefined {
  const { puck, layout, limits, balance } = standing;
  const notOffered = offerProblem(bet, puck, layout);
  if (notOffered) return notOffered;
  if (!Number.isInteger(amount) || amount <= 0) return "INVALID_AMOUNT";
  if (bet.parts !== 1 && amount % bet.parts !== 0) return "UNEVEN_AMOUNT";
  const stake = layout.stakeOn(bet) + amount;
  if (stake > maximumOn(bet, standing)) return bet.flat ? "OVER_ODDS_CAP" : "OVER_MAXIMUM";
  if (amount + feeToAdd(bet, amount, layout) > balance) return "INSUFFICIENT_FUNDS";
  // A player with less than the minimum may go all in.
  return stake < minimumOn(bet, limits) && amount !== balance ? "UNDER_MINIMUM" : undefined;
}

/** The amounts that could be added to a position. If there are none, `min` is the one whose problem says why. */
export function amountRange(bet: Bet, standing: Standing): AmountRange {
  const { layout, limits, balance } = standing;
  const step = bet.parts;
  const staked = layout.stakeOn(bet);
  const least = Math.ceil(Math.max(1, minimumOn(bet, limits) - staked) / step) * step;
  if (balance > 0 && balance < least && balance % step === 0) return { min: balance, max: balance, step };
  let most = Math.min(balance, maximumOn(bet, standing) - staked);
  // A smaller bet has no larger fee, so this much is always affordable.
  if (most > 0) most = Math.min(most, balance - feeToAdd(bet, most, layout));
  return { min: least, max: Math.max(least, most - (most % step)), step };
}
