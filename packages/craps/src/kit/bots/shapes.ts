import { COME_OUT } from "../../bets/bet-rule.ts";
import { type Bet, cellOf, type RuleBook } from "../../bets/rule-book.ts";
import { ROLLS, rollIndex, WAYS } from "../../dice/roll.ts";
import { add, Decisions, filled } from "./dice-odds.ts";
import { COMBINATIONS, ONE_OF_EACH } from "./imagined-rolls.ts";
import { multipleOf } from "./income.ts";

/** An outcome is a combination of the dice, either on the come-out or while there is a point. */
export const OUTCOMES = 2 * COMBINATIONS;

const COMBINATION_OF = ROLLS.map(({ dice: [a, b] }) =>
  ONE_OF_EACH.findIndex((roll) => roll === rollIndex(a, b) || roll === rollIndex(b, a)),
);

const outcomeOf = (cell: number): number =>
  (cell < cellOf(COME_OUT + 1, 0) ? 0 : COMBINATIONS) + (COMBINATION_OF[cell % WAYS] as number);

/** Says on which outcomes some bets win and lose. Each list is scaled so that its mean over a roll is 1. */
export interface Shape {
  readonly wins: readonly number[];
  readonly losses: readonly number[];
}

/** Knows which bets win and lose together on fair dice, if they are kept up. */
export class Shapes {
  readonly chances = filled(OUTCOMES, 0);
  readonly sevenOuts = new Set<number>();
  private readonly decisions: Decisions;
  private readonly known = new WeakMap<readonly Bet[], Shape>();

  constructor(book: RuleBook) {
    this.decisions = new Decisions(book, filled(cellOf(13, 0), 1 / WAYS));
    for (const [cell, share] of this.decisions.often) {
      add(this.chances, outcomeOf(cell), share);
      if (book.endings[cell] === "seven_out") this.sevenOuts.add(outcomeOf(cell));
    }
  }

  of(bets: readonly Bet[]): Shape {
    const shape = this.known.get(bets) ?? this.measure(bets);
    this.known.set(bets, shape);
    return shape;
  }

  private measure(bets: readonly Bet[]): Shape {
    const [wins, losses] = [filled(OUTCOMES, 0), filled(OUTCOMES, 0)];
    for (const bet of bets) {
      this.decisions.each(bet, (cell, share, isWin, amount) =>
        add(isWin ? wins : losses, outcomeOf(cell), share * amount * multipleOf(bet)),
      );
    }
    const scaled = (amounts: number[]): number[] => {
      const total = amounts.reduce((sum, amount) => sum + amount, 0);
      return amounts.map((amount, at) => amount && amount / total / (this.chances[at] as number));
    };
    return { wins: scaled(wins), losses: scaled(losses) };
  }
}
