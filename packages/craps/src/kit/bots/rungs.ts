import { copyOf } from "@boxman/engine";
import type { BetId } from "../../bets/bet-id.ts";
import type { RunState } from "../../table/state.ts";
import { type PresentBlind, rollsLeft, typicalWealth } from "./forecast.ts";
import { type Income, kellyStake } from "./income.ts";
import { type Blind, gainAt, type Ladder, limitOn, planOf, prospectOf } from "./plan.ts";

/** Where levels are scarce, a line is ranked as if it had this much of its next one. */
const LEVEL_HOPE = 0.5;
/** The lines are rated again once the wealth has changed by this factor. */
const DRIFT = 1.2;

/** A line that the bot may play, with the level that it has reached and what it is worth on each roll. */
export interface Rung {
  readonly income: Income;
  level: number;
  gain: number;
  /** The next level would add this much to that. */
  step: number;
}

/** Keeps track, through one blind, of the lines that a bot plays and of what each is worth. */
export class Rungs {
  readonly present: PresentBlind;
  /** These are all the lines that it may play, the best first, and those that it does play. */
  readonly all: readonly Rung[];
  readonly played: readonly Rung[];
  /** This is true if the blind sells only so many levels. */
  readonly isScarce: boolean;
  /** This rises whenever a line has been rated again. */
  version = 0;
  /** Where levels are plentiful, this is what the blind should bring in once they have been bought. */
  private readonly planned: number;
  private blind: Blind;
  private ratedFor = { wealth: 0, sevenOuts: 0 };

  constructor(present: PresentBlind, breadth: number) {
    this.present = present;
    this.blind = present;
    this.isScarce = present.ladder.left < Number.POSITIVE_INFINITY;
    const { build, winnings } = planOf(present, breadth);
    this.planned = this.isScarce ? 0 : winnings;
    const ranked = present.incomes.map((income) => {
      const rung = { income, level: 0, gain: 0, step: 0 };
      this.rate(rung, present.ladder.levels[income.line.level] ?? 1);
      // A scarce level lasts, so it counts even if it will not pay for itself in this blind.
      const merit = this.isScarce
        ? rung.gain + LEVEL_HOPE * rung.step
        : prospectOf(income, present).levelled + rung.step;
      return { rung, merit };
    });
    this.all = ranked.sort((a, b) => b.merit - a.merit).map(({ rung }) => rung);
    this.played = present.needsEveryLine
      ? this.all
      : this.all.filter(({ income }) => !build || income.line.builds.includes(build)).slice(0, breadth);
  }

  /** Lists the levels that are most worth raising. */
  favourites(count: number): BetId[] {
    const { limits } = this.blind;
    const merit = ({ income, gain }: Rung): number => gain + income.flat.perLevel * limitOn(income.line, limits);
    return this.played
      .toSorted((a, b) => merit(b) - merit(a))
      .slice(0, count)
      .map(({ income }) => income.line.level);
  }

  rate(rung: Rung, level: number): void {
    const { blind } = this;
    rung.level = level;
    rung.gain = gainAt(rung.income, level, blind);
    rung.step = level < blind.ladder.totals.length ? gainAt(rung.income, level + 1, blind) - rung.gain : 0;
    this.version++;
  }

  /** Rates the lines again if the wealth has changed much, a seven-out has come or a product has changed a level. */
  refresh({ sevenOuts, target, betLevels }: RunState, wealth: number): void {
    const before = this.ratedFor;
    const isStale = sevenOuts !== before.sevenOuts || wealth > before.wealth * DRIFT || wealth * DRIFT < before.wealth;
    if (isStale) {
      this.ratedFor = { wealth, sevenOuts };
      this.blind = copyOf(this.present, { wealth: typicalWealth(wealth, target) });
    }
    for (const rung of this.played) {
      const level = betLevels[rung.income.line.level] ?? 1;
      if (isStale || level !== rung.level) this.rate(rung, level);
    }
  }

  /** Returns what the lines that it plays are worth on each roll. */
  income(): number {
    return this.played.reduce((sum, { gain }) => sum + gain, 0);
  }

  /** Returns how many times as much the blind would bring in if a line had one more level. */
  boostFrom({ income, level }: Rung): number {
    const levels = Object.fromEntries(this.played.map((rung) => [rung.income.line.level, rung.level]));
    const incomes = this.played.map((rung) => rung.income);
    const winnings = (ladder: Ladder): number =>
      planOf(copyOf(this.blind, { incomes, ladder, mixing: 1 }), incomes.length).winnings;
    const ladder = copyOf(this.blind.ladder, { levels, left: 0 });
    return winnings(copyOf(ladder, { levels: copyOf(levels, { [income.line.level]: level + 1 }) })) / winnings(ladder);
  }

  /** Adds up what those lines would hold, if each were the only one. */
  staked(): number {
    const { limits, wealth } = this.blind;
    let staked = 0;
    for (const { income, level } of this.played)
      staked +=
        income.line.stakesUp * kellyStake(income.flat, income.line, level, limitOn(income.line, limits), wealth);
    return staked;
  }

  /** Returns the share of the rolls that are left which the blind should take. */
  lateness(run: RunState, wealth: number): number {
    return (run.target - wealth) / (Math.max(this.planned, this.income() * rollsLeft(run, this.present.odds)) + 1);
  }
}
