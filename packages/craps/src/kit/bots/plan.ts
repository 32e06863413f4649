import type { Limits } from "../../round/placing.ts";
import type { ByBet } from "../../table/state.ts";
import { type Income, kellyStake, type Line, sureGain } from "./income.ts";
import { BUILDS } from "./way.ts";

/** This says how a blind's levels are sold. */
export interface Ladder {
  /** Lists what it costs in all to reach each level, from level 1. */
  readonly totals: readonly number[];
  readonly levels: ByBet;
  /** No bet is paid above this level. */
  readonly paidUpTo: number;
  /** The table may buy this many more. */
  readonly left: number;
}

/** This is what a blind offers a bettor. */
export interface Blind {
  readonly incomes: readonly Income[];
  readonly limits: Limits;
  readonly mostBets: number;
  /** A plan that mixes builds counts at this share of its winnings. */
  readonly mixing: number;
  readonly ladder: Ladder;
  /** It should last this many more rolls, in which the bettor has about this much money. */
  readonly rolls: number;
  readonly wealth: number;
}

/** Says what one line can make in a blind, at its present level or after paying for some more. */
export interface Prospect {
  readonly income: Income;
  readonly asItIs: number;
  readonly levelled: number;
  readonly levels: number;
  /** It takes up this much of the layout. */
  readonly staked: number;
}

/** Bets on one side win and lose together, so each is worth less for the share of the wealth that is already on that side. */
const CROWDING = 4;

export function limitOn({ isCentre }: Line, limits: Limits): number {
  return isCentre ? limits.centreMax : limits.max;
}

/** A blind may be over before a rare win comes, so a line counts for less the fewer wins it can expect. Three count as 1. */
function reliability(wins: number): number {
  return (1.5 * wins) / (wins + 1.5);
}

/** Returns the sure gain that a line is worth on each roll at some level, with its odds. */
export function gainAt({ line, flat, odds }: Income, level: number, { limits, ladder, wealth, rolls }: Blind): number {
  const [most, paid] = [limitOn(line, limits), Math.min(level, ladder.paidUpTo)];
  const gain = sureGain(flat, line, paid, kellyStake(flat, line, paid, most, wealth), wealth);
  const oddsGain = odds ? sureGain(odds, line, 1, kellyStake(odds, line, 1, most, wealth), wealth) : 0;
  return (gain + oddsGain) * reliability(flat.wins * rolls);
}

export function prospectOf(income: Income, blind: Blind): Prospect {
  const { line, flat } = income;
  const { ladder, limits, rolls, wealth } = blind;
  const { totals, levels, paidUpTo, left } = ladder;
  const from = levels[line.level] ?? 1;
  let high = Math.min(totals.length, paidUpTo, from + left);
  const stake = kellyStake(flat, line, Math.max(from, high), limitOn(line, limits), wealth);
  let low = from;
  // Each level costs more than the last, so halving finds the last one that pays for itself.
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((totals[middle - 1] as number) - (totals[middle - 2] as number) < flat.perLevel * stake * rolls) low = middle;
    else high = middle - 1;
  }
  const asItIs = stake > 0 || income.odds ? gainAt(income, from, blind) * rolls : 0;
  const cost = low > from ? (totals[low - 1] as number) - (totals[from - 1] as number) : 0;
  const levelled = low > from ? Math.max(asItIs, gainAt(income, low, blind) * rolls - cost) : asItIs;
  return { income, asItIs, levelled, levels: levelled > asItIs ? low - from : 0, staked: stake * line.stakesUp };
}

const byLevelled = (a: Prospect, b: Prospect): number => b.levelled - a.levelled;
const byPresent = (a: Prospect, b: Prospect): number => b.asItIs - a.asItIs;

export interface Plan {
  readonly lines: Line[];
  readonly winnings: number;
  /** This is the build that it keeps to, if it keeps to one. */
  readonly build?: string;
}

/**
 * Returns the best plan for a blind. Products that suit one build multiply one another, which a forecast cannot see before
 * they are bought, so a plan that mixes builds has to promise more.
 */
export function planOf(blind: Blind, breadth: number): Plan {
  const prospects: Prospect[] = [];
  for (const income of blind.incomes) {
    const prospect = prospectOf(income, blind);
    if (prospect.levelled > 0) prospects.push(prospect);
  }
  prospects.sort(byLevelled);
  const mixed = planFrom(prospects, blind, breadth);
  if (blind.mixing === 1) return mixed;
  let best: Plan = { lines: mixed.lines, winnings: blind.mixing * mixed.winnings };
  for (const build in BUILDS) {
    const own = prospects.filter(({ income }) => income.line.builds.includes(build));
    const { lines, winnings } = planFrom(own, blind, breadth);
    if (winnings > best.winnings) best = { lines, winnings, build };
  }
  return best;
}

/** Picks the best few of some ranked lines, as far as a blind's levels, its layout and the bankroll go. */
function planFrom(ranked: readonly Prospect[], blind: Blind, breadth: number): Plan {
  let prospects = ranked;
  let room = Math.min(blind.limits.layout, blind.wealth);
  let { left } = blind.ladder;
  let spots = blind.mostBets;
  let [winnings, sided] = [0, 0];
  const lines: Line[] = [];
  for (let at = 0; at < prospects.length && lines.length < breadth && room > 0 && spots >= 1; at++) {
    const { income, asItIs, levelled, levels, staked } = prospects[at] as Prospect;
    if (left === 0 && asItIs === 0) break;
    lines.push(income.line);
    const bought = Math.min(levels, left);
    const isSided = income.line.bets[0]?.stance !== null;
    const share = Math.min(1, room / staked) / (isSided ? 1 + (CROWDING * sided) / blind.wealth : 1);
    if (isSided) sided += staked;
    winnings += share * (asItIs + (bought && ((levelled - asItIs) * bought) / levels));
    room -= staked;
    spots -= income.line.stakesUp;
    left -= bought;
    if (bought > 0 && left === 0) [prospects, at] = [prospects.slice(at + 1).sort(byPresent), -1];
  }
  return { lines, winnings };
}
