import { HookDraws, openStream } from "@boxman/engine";
import { COME_OUT } from "../../bets/bet-rule.ts";
import { type Bet, cellOf, type RuleBook } from "../../bets/rule-book.ts";
import { ShooterFold } from "../../chips/shooter-fold.ts";
import { skillWindows } from "../../chips/skill.ts";
import { FAIR_FACES, shownBy } from "../../dice/faces.ts";
import { ROLLS, type Roll, rollIndex, WAYS } from "../../dice/roll.ts";
import type { TableState } from "../../table/state.ts";
import { aimAt, throwAt } from "./aim.ts";
import { type Controller, EVERY_ROLL, EvenDice, ImaginedRolls } from "./imagined-rolls.ts";

/** Says what some dice do to each bet on an average roll, if the bet is kept up. Lists go by a bet's index. */
export interface DiceOdds {
  readonly wins: number[];
  readonly losses: number[];
  /** These are what the table pays and takes for each unit staked, at level 1. */
  readonly won: number[];
  readonly lost: number[];
  readonly sevenOuts: number;
}

const ROLLS_PER_BLIND = WAYS;
const BLINDS = 16;
/** The products are new again after this many blinds, so that one which wears out is seen doing so. */
const BLINDS_PER_LIFE = 2;

/** Plays a seat's shooter chips on imagined dice, and works out the odds of the dice that come of it. */
export function measureDice(controller: Controller, state: TableState, seatId: string): DiceOdds {
  const changes = filled(cellOf(13, 0), 0);
  const visits = filled(13, 0);
  const { loadout } = state.seats.find(({ id }) => id === seatId) ?? {};
  const windows = loadout?.slots.flatMap(({ id }) => skillWindows(controller.content.product(id))) ?? [];
  const aim = windows.length > 0 ? aimAt(windows) : undefined;
  const stream = openStream(state.seed, "bends", 0);
  const draws = new HookDraws(stream);
  const dice = new EvenDice(state.seed, EVERY_ROLL);
  let book: RuleBook | undefined;
  for (let life = 0; life < BLINDS / BLINDS_PER_LIFE; life++) {
    const rolls = new ImaginedRolls(controller, state, seatId, dice, state.faces);
    book = rolls.round.rules;
    const bender = {
      bend(raw: Roll, point: number): Roll {
        const bent = new ShooterFold([rolls.chips], draws, aim && throwAt(aim, stream)).bend(raw, point);
        add(visits, point, 1);
        add(changes, cellOf(point, rollIndex(bent.dice[0], bent.dice[1])), 1);
        add(changes, cellOf(point, rollIndex(raw.dice[0], raw.dice[1])), -1);
        return bent;
      },
    };
    for (let thrown = 0; loadout?.slots.length && thrown < BLINDS_PER_LIFE * ROLLS_PER_BLIND; thrown++) {
      if (thrown === ROLLS_PER_BLIND)
        for (const type of ["blindClear", "blindStart"])
          rolls.between((turn) => turn.remember(seatId, { type, ante: rolls.ante }));
      const { point } = rolls.round;
      const roll = rolls.round.roll(bender);
      rolls.chips.see(roll, point, life * 1024 + thrown);
      rolls.afterRoll(roll, point, []);
    }
  }
  // Only the changes are sampled. The rest is exact, so a chip that seldom acts is not lost in the noise.
  const chances = changes.map((change, cell) => change / Math.max(1, visits[Math.floor(cell / WAYS)] as number));
  for (let cell = 0; cell < chances.length; cell++)
    add(chances, cell - (cell % WAYS) + shownBy(state.faces ?? FAIR_FACES, cell % WAYS), 1 / WAYS);
  return oddsOf(book as RuleBook, chances);
}

/** These lists are plain arrays, because a bot makes thousands and a typed array is slow to allocate. */
export function filled(length: number, value: number): number[] {
  const list: number[] = [];
  while (list.length < length) list.push(value);
  return list;
}

export function add(totals: number[], at: number, amount: number): void {
  totals[at] = (totals[at] as number) + amount;
}

/** Returns how often each cell comes up, given the chance of each roll at each point. */
function frequencies(book: RuleBook, chances: number[]): [cell: number, share: number][] {
  const chanceOf = (point: number, wanted: (cell: number, roll: Roll) => boolean): number =>
    ROLLS.reduce((sum, roll, dice) => {
      const cell = cellOf(point, dice);
      return wanted(cell, roll) ? sum + Math.max(0, chances[cell] as number) : sum;
    }, 0);
  const rollsAt = (point: number): number =>
    chanceOf(COME_OUT, (_, { total }) => total === point) /
    Math.max(
      0.01,
      chanceOf(point, (cell) => book.endings[cell] !== null),
    );
  const stays = [COME_OUT, ...book.points].map((point) => [point, point === COME_OUT ? 1 : rollsAt(point)] as const);
  const rollsPerRound = stays.reduce((sum, [, rolls]) => sum + rolls, 0);
  return stays.flatMap(([point, rolls]) =>
    ROLLS.map((_, dice): [number, number] => {
      const cell = cellOf(point, dice);
      return [cell, (Math.max(0, chances[cell] as number) * rolls) / rollsPerRound];
    }),
  );
}

/** Says how often each bet is decided in each way, if it is kept up. */
export class Decisions {
  readonly often: readonly (readonly [cell: number, share: number])[];
  private readonly arrivals: number[];

  /** `chances` gives the chance of each roll at each point. */
  constructor(book: RuleBook, chances: number[]) {
    this.often = frequencies(book, chances);
    this.arrivals = filled(book.bets.length, 0);
    for (const bet of book.bets) {
      if (bet.destinations.length === 0) continue;
      for (const [cell, share] of this.often) {
        const to = bet.destinations[cell];
        if (to && isUp(bet, cell)) add(this.arrivals, to.index, share);
      }
    }
  }

  /** Tells of each cell that wins or loses a bet: on what share of rolls it does so, and how much for each unit staked. */
  each(bet: Bet, tell: (cell: number, share: number, isWin: boolean, amount: number) => void): void {
    const up = this.presence(bet.flat ?? bet);
    for (const [cell, share] of this.often) {
      const outcome = bet.outcomes[cell];
      if (!outcome || !isUp(bet.flat ?? bet, cell)) continue;
      const pays = outcome.payoutNumerator / outcome.payoutDenominator;
      if (outcome.kind === "win") tell(cell, up * share, true, pays);
      else if (outcome.kind === "loss") tell(cell, up * share, false, 1 - pays);
    }
  }

  /** A bet that can only be travelled to is up for as long as it takes to decide each one that arrives. */
  private presence({ made, outcomes, index }: Bet): number {
    if (made !== "never") return 1;
    const decided = this.often.reduce((sum, [cell, share]) => (outcomes[cell] ? sum + share : sum), 0);
    return decided > 0 ? (this.arrivals[index] as number) / decided : 0;
  }
}

function isUp({ made }: Bet, cell: number): boolean {
  return made !== "point" || cell >= WAYS;
}

function oddsOf(book: RuleBook, chances: number[]): DiceOdds {
  const decisions = new Decisions(book, chances);
  const list = (): number[] => filled(book.bets.length, 0);
  const [wins, losses, won, lost] = [list(), list(), list(), list()];
  for (const bet of book.bets) {
    decisions.each(bet, (_cell, share, isWin, amount) => {
      add(isWin ? wins : losses, bet.index, share);
      add(isWin ? won : lost, bet.index, share * amount);
    });
  }
  const { often } = decisions;
  const sevenOuts = often.reduce((sum, [cell, share]) => (book.endings[cell] === "seven_out" ? sum + share : sum), 0);
  return { wins, losses, won, lost, sevenOuts: Math.max(0.005, sevenOuts) };
}

/** Returns the odds on some bets of dice that several things change, from the odds that each gives alone. */
export function combineOdds(bets: readonly Bet[], fair: DiceOdds, each: readonly DiceOdds[]): DiceOdds {
  if (each.length <= 1) return each[0] ?? fair;
  const combined = (of: (odds: DiceOdds) => number[]): number[] => {
    const usual = of(fair);
    const rates = usual.slice();
    for (const own of each.map(of))
      for (const { index } of bets)
        rates[index] = ((rates[index] as number) * (own[index] as number)) / ((usual[index] as number) || 1);
    return rates;
  };
  return {
    wins: combined(({ wins }) => wins),
    losses: combined(({ losses }) => losses),
    won: combined(({ won }) => won),
    lost: combined(({ lost }) => lost),
    sevenOuts: each.reduce((rate, odds) => (rate * odds.sevenOuts) / fair.sevenOuts, fair.sevenOuts),
  };
}
