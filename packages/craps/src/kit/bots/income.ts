import type { BetId } from "../../bets/bet-id.ts";
import type { Bet } from "../../bets/rule-book.ts";
import type { PayScale } from "../../round/pay.ts";
import type { DiceOdds } from "./dice-odds.ts";
import type { Pay } from "./pay.ts";
import { buildsWith } from "./way.ts";

/** A line is the bets that share one level, together with the odds behind them. */
export interface Line {
  readonly level: BetId;
  readonly bets: readonly Bet[];
  readonly odds: readonly Bet[];
  readonly isCentre: boolean;
  /** It belongs to these builds. */
  readonly builds: readonly string[];
  /** On average it has this many stakes up. The come line has several, since its bets travel. */
  readonly stakesUp: number;
}

/** Says what some bets do on an average roll, for each unit staked. At level `l` they win `perLevel × l + bonus`. */
export interface Wager {
  /** These are how often they win, and how often they lose. */
  wins: number;
  losses: number;
  perLevel: number;
  bonus: number;
  lost: number;
}

export interface Income {
  readonly line: Line;
  readonly flat: Wager;
  /** Here a unit is the full odds behind one unit of the flat bet. */
  readonly odds: Wager | undefined;
}

/** This holds all that decides what a bet makes, but for its level and its stake. */
export interface Conditions {
  readonly pay: Pay;
  readonly odds: DiceOdds;
  /** These are the share of each win, and of the usual odds, that the boss allows. */
  readonly percent: PayScale["percent"];
  readonly oddsPercent: number;
}

/** The odds behind a line bet are taken at the cap for this point, which is the middle one. */
const USUAL_POINT = 5;
/** A number that a bet can travel to holds one for about this share of the time. */
const OCCUPIED = 0.4;

export function linesOf(bets: readonly Bet[]): Line[] {
  const lines = new Map<BetId, Bet[]>();
  for (const bet of bets) {
    const level = (bet.flat ?? bet).level as BetId;
    lines.set(level, [...(lines.get(level) ?? []), bet]);
  }
  return Array.from(lines, ([level, own]) => ({
    level,
    bets: own.filter(({ flat }) => !flat),
    odds: own.filter(({ flat }) => flat),
    isCentre: own.some(({ centre }) => centre),
    builds: buildsWith(own),
    stakesUp: own.reduce((sum, { flat, made }) => sum + (flat ? 0 : made === "never" ? OCCUPIED : 1), 0),
  }));
}

/** Returns how many times its line's stake a bet holds, when it is made in full. */
export function multipleOf({ flat, caps, number }: Bet, point = USUAL_POINT): number {
  return flat ? (caps[number ?? point] as number) : 1;
}

function wagerOn(bets: readonly Bet[], { pay, odds, percent }: Conditions, share: number): Wager {
  const wager = { wins: 0, losses: 0, perLevel: 0, bonus: 0, lost: 0 };
  for (const bet of bets) {
    const { index } = bet;
    const stake = share * multipleOf(bet);
    wager.wins += odds.wins[index] as number;
    wager.losses += odds.losses[index] as number;
    wager.perLevel += (stake * (odds.won[index] as number) * (pay.scale[index] as number) * percent(bet)) / 100;
    wager.bonus += stake * (odds.wins[index] as number) * (pay.bonus[index] as number);
    wager.lost += stake * (odds.lost[index] as number) * (pay.lost[index] as number);
  }
  return wager;
}

export function incomeOf(line: Line, conditions: Conditions): Income {
  const share = conditions.oddsPercent / 100;
  const odds = line.odds.length > 0 && share > 0 ? wagerOn(line.odds, conditions, share) : undefined;
  return { line, flat: wagerOn(line.bets, conditions, 1), odds };
}

export function wonAt({ perLevel, bonus }: Wager, level: number): number {
  return perLevel * level + bonus;
}

/** Returns the stake, up to `most`, at which a wager grows a bankroll fastest. That is Kelly's criterion. */
export function kellyStake(wager: Wager, { stakesUp }: Line, level: number, most: number, wealth: number): number {
  const { wins, losses, lost } = wager;
  const won = wonAt(wager, level);
  if (won <= lost) return 0;
  // A line's stakes are all lost to the same roll, so its losses are rarer and larger than each bet's.
  const rare = losses / stakesUp;
  const share = lost > 0 ? ((won - lost) * wins * rare) / ((wins + rare) * won * lost) : 1;
  return Math.min(most, wealth * Math.min(share, 1 / stakesUp));
}

/** Returns the sure gain on each roll that would grow a bankroll as fast as a wager does at some stake. */
export function sureGain(wager: Wager, { stakesUp }: Line, level: number, stake: number, wealth: number): number {
  if (stake === 0) return 0;
  const { wins, losses, lost } = wager;
  const [share, rare] = [stake / wealth, losses / stakesUp];
  const falls = lost > 0 ? rare * Math.log1p((-share * lost) / rare) : 0;
  return wealth * (wins * Math.log1p((share * wonAt(wager, level)) / wins) + falls);
}
