import type { BetId } from "../../bets/bet-id.ts";
import type { Bet } from "../../bets/rule-book.ts";
import type { PayScale } from "../../round/pay.ts";
import type { Limits } from "../../round/placing.ts";
import type { ByBet } from "../../table/state.ts";
import type { DiceOdds } from "./dice-odds.ts";
import type { Pay } from "./pay.ts";

/** A line is the bets that share one level, together with the odds behind them. */
export interface Line {
  readonly level: BetId;
  readonly bets: readonly Bet[];
  readonly isCentre: boolean;
  /** A stake may be put on this many of them, not counting odds. */
  readonly spots: number;
}

/** At level `l` and stake `s`, a line makes `s × (perLevel × l + perStake) + flat` on an average roll. */
export interface Income {
  readonly line: Line;
  readonly perLevel: number;
  readonly perStake: number;
  readonly flat: number;
}

/** This holds all that decides what a bet makes, but for its level and its stake. */
export interface Conditions {
  readonly pay: Pay;
  readonly odds: DiceOdds;
  /** This is the share of each win that the boss allows. */
  readonly percent: PayScale["percent"];
  readonly limits: Limits;
}

/** This says how a blind's levels are sold. */
export interface Ladder {
  /** Lists what it costs in all to reach each level, from level 1. */
  readonly totals: readonly number[];
  readonly levels: ByBet;
  /** No bet is paid above this level. */
  readonly paidUpTo: number;
}

/** The odds behind a line bet are taken at the cap for this point, which is the middle one. */
const USUAL_POINT = 5;

export function linesOf(bets: readonly Bet[]): Line[] {
  const lines = new Map<BetId, Bet[]>();
  for (const bet of bets) {
    const level = (bet.flat ?? bet).level as BetId;
    lines.set(level, [...(lines.get(level) ?? []), bet]);
  }
  return Array.from(lines, ([level, own]) => ({
    level,
    bets: own,
    isCentre: own.some(({ centre }) => centre),
    spots: own.filter(({ flat, made }) => !flat && made !== "never").length,
  }));
}

/** Returns what a bet wins on an average roll for each unit staked, at level 1. */
export function winRate(bet: Bet, { pay, odds, percent }: Conditions): number {
  return ((odds.won[bet.index] as number) * (pay.scale[bet.index] as number) * percent(bet)) / 100;
}

export function lossRate({ index }: Bet, { pay, odds }: Conditions): number {
  return (odds.lost[index] as number) * (pay.lost[index] as number);
}

export function flatRate({ index }: Bet, { pay, odds }: Conditions): number {
  return (odds.wins[index] as number) * (pay.flat[index] as number);
}

/** `oddsShare` is how much of the odds that the table allows the player can afford to take. */
export function incomeOf(line: Line, conditions: Conditions, oddsShare: number): Income {
  let perLevel = 0;
  let perStake = 0;
  let flat = 0;
  for (const bet of line.bets) {
    const won = winRate(bet, conditions);
    const lost = lossRate(bet, conditions);
    if (!bet.flat) {
      perLevel += won;
      perStake -= lost;
      flat += flatRate(bet, conditions);
    } else if (conditions.limits.odds > 0) {
      const times = ((bet.caps[bet.number ?? USUAL_POINT] as number) * conditions.limits.odds) / 100;
      perStake += Math.max(0, won - lost) * times * oddsShare;
      flat += Math.max(0, flatRate(bet, conditions));
    }
  }
  return { line, perLevel, perStake, flat };
}

export function limitOn({ isCentre }: Line, limits: Limits): number {
  return isCentre ? limits.centreMax : limits.max;
}

/** Returns the most that a line can make in some rolls, after paying for the levels that are worth buying for them. */
export function profitOf(income: Income, stake: number, { totals, levels, paidUpTo }: Ladder, rolls: number): number {
  const perLevel = income.perLevel * stake * rolls;
  const from = levels[income.line.level] ?? 1;
  let low = from;
  // Each level costs more than the last, so halving finds the last one that pays for itself.
  for (let high = Math.min(totals.length, paidUpTo); low < high; ) {
    const middle = (low + high + 1) >> 1;
    if ((totals[middle - 1] as number) - (totals[middle - 2] as number) < perLevel) low = middle;
    else high = middle - 1;
  }
  const cost = low > from ? (totals[low - 1] as number) - (totals[from - 1] as number) : 0;
  return Math.max(0, perLevel * Math.min(low, paidUpTo) + (income.perStake * stake + income.flat) * rolls - cost);
}

/** Adds up the `count` largest of some amounts. */
export function sumOfLargest(amounts: Float64Array, count: number): number {
  if (count < amounts.length) amounts.sort();
  let sum = 0;
  for (let at = Math.max(0, amounts.length - count); at < amounts.length; at++) sum += amounts[at] as number;
  return sum;
}
