import { ALL_OUT } from "@boxman/engine/kit";
import type { BetId } from "../../bets/bet-id.ts";
import type { Bet } from "../../bets/rule-book.ts";
import type { PresentBlind } from "./forecast.ts";
import { type Income, type Line, multipleOf, type Wager, wonAt } from "./income.ts";
import { type Stake, sizeStakes } from "./kelly.ts";
import { limitOn } from "./plan.ts";
import type { Rung } from "./rungs.ts";
import type { Shapes } from "./shapes.ts";

/** This says how hard the bot is pressing. */
export interface Mood {
  readonly wealth: number;
  /** It stakes as if it had this many times its wealth. */
  readonly daring: number;
  /** A seven-out matters this share as much as any other roll. The last one matters not at all, as it ends the run. */
  readonly sevenOut: number;
  /** At most this share of the wealth is staked. */
  readonly exposure: number;
}

/** Says what each line's bets should hold. Odds are in units of the full odds behind one unit of the flat bet. */
export type Stakes = ReadonlyMap<BetId, { readonly line: Line; readonly flat: number; readonly odds: number }>;

/** Odds are taken only if they win this many times what they lose. */
const ODDS_EDGE = 1.02;
/** A stake is not worth a press if it wins under this share of the wealth, and is under that share of its limit. */
const TRIFLE = 0.04;
const SMALL_FOR_LIMIT = 0.25;
/** A stake is left as it was unless it should be this many times larger or smaller. */
const SLACK = 1.4;

/** Works out what to stake on each of some lines, the first of which have the first call on the money. */
export function stakesFor(
  lines: readonly Rung[],
  { wealth, daring, sevenOut, exposure }: Mood,
  shapes: Shapes,
  { limits, ladder, mostBets, needsEveryLine }: PresentBlind,
  before: Stakes,
): Stakes {
  const gainsOf = (bets: readonly Bet[], wager: Wager, level: number): number[] => {
    const { wins, losses } = shapes.of(bets);
    const won = wonAt(wager, level);
    return wins.map((win, at) => win * won - (losses[at] as number) * wager.lost);
  };
  const pays = (wager: Wager, level: number): boolean => sevenOut < 1 || wonAt(wager, level) > wager.lost;
  const flats = new Map<Income, Stake>();
  const odds = new Map<Income, Stake>();
  let spots = mostBets;
  for (const rung of lines) {
    const { income } = rung;
    const { line } = income;
    const level = Math.min(rung.level, ladder.paidUpTo);
    const most = limitOn(line, limits);
    const hasOdds = income.odds !== undefined && wonAt(income.odds, 1) > ODDS_EDGE * income.odds.lost;
    if (!hasOdds && !needsEveryLine && !pays(income.flat, level)) continue;
    const { stakesUp } = line;
    // With nothing to lose to a seven, only a bet that nothing else can take is worth a place.
    if (spots < 1 || (sevenOut === 0 && rung.gain === 0 && !hasOdds && line.bets[0]?.family !== "place")) continue;
    spots -= stakesUp;
    const flat = { gains: gainsOf(line.bets, income.flat, level), most, cash: stakesUp, room: stakesUp, units: 0 };
    flats.set(income, flat);
    if (!hasOdds || !income.odds) continue;
    const cash = multipleOf(line.odds[0] as Bet) * Math.max(1, stakesUp - 1);
    odds.set(income, { gains: gainsOf(line.odds, income.odds, 1), most, cash, room: 0, behind: flat, units: 0 });
  }
  if (daring >= ALL_OUT) {
    for (const stake of [...flats.values(), ...odds.values()]) stake.units = stake.most;
  } else if (daring > 0) {
    const chances = shapes.chances.map((chance, at) => (shapes.sevenOuts.has(at) ? chance * sevenOut : chance));
    const purse = { wealth: daring * wealth, cash: exposure * wealth, room: limits.layout };
    sizeStakes([...flats.values(), ...odds.values()], chances, purse);
  }
  const wanted = new Map<BetId, { line: Line; flat: number; odds: number }>();
  for (const [income, { units, most }] of flats) {
    const { line } = income;
    const isTrifle = daring > 0 && units * payOf(income) < TRIFLE * wealth && units < SMALL_FOR_LIMIT * most;
    if (isTrifle && wanted.size > 0 && !needsEveryLine) continue;
    const last = before.get(line.level);
    const flat = units === most ? units : steady(units, last?.flat);
    wanted.set(line.level, { line, flat, odds: steady(odds.get(income)?.units ?? 0, last?.odds) });
  }
  return wanted;
}

/** Spreads the same money evenly over all of some lines that pay. */
export function spreadEvenly(stakes: Stakes, lines: readonly Rung[], mostBets: number): Stakes {
  const paying = lines.filter(({ gain }, at) => gain > 0 && at < mostBets).map(({ income }) => income.line);
  const total = [...stakes.values()].reduce((sum, { line, flat }) => sum + flat * line.stakesUp, 0);
  const flat = total / paying.reduce((sum, { stakesUp }) => sum + stakesUp, 0);
  return new Map(paying.map((line) => [line.level, { line, flat, odds: stakes.get(line.level)?.odds ?? 0 }]));
}

/** Returns what a line pays on an average win at level 1, for each unit staked. */
function payOf({ flat }: Income): number {
  return wonAt(flat, 1) / flat.wins;
}

function steady(units: number, before = 0): number {
  return units < before * SLACK && units * SLACK > before ? before : units;
}
