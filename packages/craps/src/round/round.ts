import { BoxmanError, newSeed, Stream, type Writable } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import { COME_OUT } from "../bets/bet-rule.ts";
import { cellOf, RuleBook } from "../bets/rule-book.ts";
import { ROLLS, type Roll, rollIndex, WAYS } from "../dice/roll.ts";
import { type Dice, type Pair, scriptedDice } from "../dice/scripted-dice.ts";
import { Layout } from "./layout.ts";
import { type Payout, payoutOf, price } from "./pay.ts";
import { isOffered } from "./placing.ts";
import { FIRST_PUCK, type Puck } from "./puck.ts";

/** What may change the dice between the throw and the layout. */
export interface DiceBender {
  bend(raw: Roll, point: number): Roll;
}

/** The dice, the point and the bets on the layout. Bankrolls and output belong to its caller. */
export class Round {
  readonly rules: RuleBook;
  /** One for each bettor. */
  readonly layouts: readonly Layout[];
  readonly puck: Writable<Puck>;
  private readonly dice: Dice;

  constructor(
    rules: RuleBook = new RuleBook("quick"),
    dice: Dice = new Stream(newSeed(), "dice"),
    layouts: readonly Layout[] = [new Layout(rules)],
    { number, ending, newShooter, afterSeven }: Puck = FIRST_PUCK,
  ) {
    this.rules = rules;
    this.dice = dice;
    this.layouts = layouts;
    this.puck = { number, ending, newShooter, afterSeven };
  }

  /** A round whose dice fall as listed. It throws if it is asked for one more roll. */
  static scripted(pairs: readonly Pair[], rules?: RuleBook): Round {
    return new Round(rules, scriptedDice(pairs));
  }

  get point(): number | null {
    return this.puck.number === COME_OUT ? null : this.puck.number;
  }

  get finished(): boolean {
    return this.puck.ending !== null;
  }

  /** The bets that can be made now. */
  offers(bettor = 0): BetId[] {
    return this.rules.bets.filter((bet) => isOffered(bet, this.puck, this.layoutOf(bettor))).map((bet) => bet.id);
  }

  /** Takes an offered bet, whose stake the caller has already debited. */
  place(betId: BetId, stake: number, bettor = 0): void {
    this.layoutOf(bettor).place(this.rules.bet(betId), stake);
  }

  roll(bender: DiceBender | null = null): Roll {
    const { puck, layouts } = this;
    if (puck.ending !== null) throw new BoxmanError("ROUND_OVER", "This round has ended.");
    const point = puck.number;
    let dice = this.dice.below(WAYS);
    if (bender) {
      const raw = ROLLS[dice] as Roll;
      const bent = bender.bend(raw, point);
      if (bent !== raw) dice = rollIndex(bent.dice[0], bent.dice[1]);
    }
    const roll = ROLLS[dice] as Roll;
    const cell = cellOf(point, dice);
    const ending = this.rules.endings[cell] as Puck["ending"];
    puck.ending = ending;
    if (ending !== null) puck.number = COME_OUT;
    else if (point === COME_OUT) puck.number = roll.total;
    puck.afterSeven = roll.total === 7;
    puck.newShooter = puck.afterSeven && point !== COME_OUT;
    for (let bettor = 0; bettor < layouts.length; bettor++)
      (layouts[bettor] as Layout).resolve(cell, point === COME_OUT);
    return roll;
  }

  /** The payouts that the last roll decided. Asking changes nothing. */
  settle(bettor = 0): Payout[] {
    const { decided, decidedCount } = this.layoutOf(bettor);
    return decided.slice(0, decidedCount).map((each) => {
      const decision = { ...each };
      price(this.rules, decision, null);
      return payoutOf(decision);
    });
  }

  /** Begins the next round. The bets that are still standing carry into it. */
  next(): void {
    this.puck.ending = null;
  }

  private layoutOf(bettor: number): Layout {
    return this.layouts[bettor] as Layout;
  }
}
