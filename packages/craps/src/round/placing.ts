import { type AmountRange, MAX_MONEY, mulDiv } from "@boxman/engine";
import { COME_OUT } from "../bets/bet-rule.ts";
import type { Bet } from "../bets/rule-book.ts";
import type { Stakes } from "./layout.ts";
import type { OfferProblem, Round } from "./round.ts";

/** These are the least and the most that one position may hold. Odds bets ignore them and have only the odds cap. */
export interface Limits {
  readonly min: number;
  readonly max: number;
  readonly centreMin: number;
  readonly centreMax: number;
  /** All of one player's positions together, odds aside, may hold this much. */
  readonly layout: number;
  /** This is the percentage of the usual odds cap that a player may take. */
  readonly odds: number;
}

/** This holds everything that decides whether one player may make a bet. */
export interface BetContext {
  readonly round: Round;
  readonly layout: Stakes;
  readonly limits: Limits;
  readonly balance: number;
  /** The player may add this much before the layout's limit is reached. Only a run has that limit. */
  readonly room?: number;
}

export type PlacingProblem =
  | OfferProblem
  | "INVALID_AMOUNT"
  | "UNEVEN_AMOUNT"
  | "OVER_ODDS_CAP"
  | "OVER_MAXIMUM"
  | "OVER_LAYOUT_LIMIT"
  | "INSUFFICIENT_FUNDS"
  | "UNDER_MINIMUM";

export function minimumOn(bet: Bet, limits: Limits): number {
  if (bet.flat) return 1;
  return bet.centre ? limits.centreMin : limits.min;
}

/** Returns the largest position that a player may have on a bet now. For odds, that is the odds cap. */
export function maximumOn(bet: Bet, { round, layout, limits }: BetContext): number {
  if (!bet.flat) return bet.centre ? limits.centreMax : limits.max;
  const cap = (bet.caps[round.point ?? COME_OUT] as number) * layout.stakeOn(bet.flat);
  return limits.odds === 100 ? Math.min(cap, MAX_MONEY) : mulDiv(cap, limits.odds, 100);
}

function roomFor({ flat }: Bet, { room = MAX_MONEY }: BetContext): number {
  return flat ? MAX_MONEY : room;
}

/** Returns what adding to a position costs beyond the amount itself, which is any commission that is taken up front. */
export function feeToAdd(bet: Bet, amount: number, { round: { rules }, layout }: BetContext): number {
  if (!rules.hasFee(bet)) return 0;
  const staked = layout.stakeOn(bet);
  return rules.fee(bet, staked + amount) - rules.fee(bet, staked);
}

/**
 * Returns the first rule that adding `amount` to a position would break. It builds no message, because simulations call
 * it too and must be fast.
 */
export function placingProblem(bet: Bet, amount: number, context: BetContext): PlacingProblem | undefined {
  const { round, layout, limits, balance } = context;
  const notOffered = round.whyNotOffered(bet, layout);
  if (notOffered) return notOffered;
  if (!Number.isInteger(amount) || amount <= 0) return "INVALID_AMOUNT";
  if (bet.parts !== 1 && amount % bet.parts !== 0) return "UNEVEN_AMOUNT";
  const stake = layout.stakeOn(bet) + amount;
  if (stake > maximumOn(bet, context)) return bet.flat ? "OVER_ODDS_CAP" : "OVER_MAXIMUM";
  if (amount > roomFor(bet, context)) return "OVER_LAYOUT_LIMIT";
  if (amount + feeToAdd(bet, amount, context) > balance) return "INSUFFICIENT_FUNDS";
  // A player with less than the minimum may go all in.
  return stake < minimumOn(bet, limits) && amount !== balance ? "UNDER_MINIMUM" : undefined;
}

/**
 * Returns the amounts that could be added to a position. If no amount is legal, it returns a range of just `min`, so
 * that the caller can try that amount and learn why it is refused.
 */
export function amountRange(bet: Bet, context: BetContext): AmountRange {
  const { layout, limits, balance } = context;
  const step = bet.parts;
  const staked = layout.stakeOn(bet);
  const least = Math.ceil(Math.max(1, minimumOn(bet, limits) - staked) / step) * step;
  if (balance > 0 && balance < least && balance % step === 0) return { min: balance, max: balance, step };
  let most = Math.min(balance, maximumOn(bet, context) - staked, roomFor(bet, context));
  // A smaller bet has no larger fee, so this much is always affordable.
  if (most > 0) most = Math.min(most, balance - feeToAdd(bet, most, context));
  return { min: least, max: Math.max(least, most - (most % step)), step };
}
