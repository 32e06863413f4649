import { BoxmanError, copyOf, newSeed, Stream, type Writable } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import { COME_OUT, type When } from "../bets/bet-rule.ts";
import type { Ending } from "../bets/line-decision.ts";
import { type Bet, cellOf, RuleBook } from "../bets/rule-book.ts";
import { ROLLS, type Roll, rollIndex, WAYS } from "../dice/roll.ts";
import { type Dice, type Pair, scriptedDice } from "../dice/scripted-dice.ts";
import { type Decision, Layout, type Stakes } from "./layout.ts";
import { type Payout, type PayScale, payoutOf } from "./pay.ts";
import { FIRST_PUCK, isTime, type Puck } from "./puck.ts";

export type OfferProblem = "ROUND_OVER" | "BET_NOT_OFFERED" | "NO_FLAT_BET";

/** A bender may change the dice after they are thrown and before they decide any bet. */
export interface DiceBender {
  bend(raw: Roll, point: number): Roll;
}

/** A round holds the dice, the point and the bets on the layout. Its caller looks after bankrolls and output. */
export class Round {
  readonly rules: RuleBook;
  /** There is one layout for each bettor. */
  readonly layouts: readonly Layout[];
  private readonly puck: Writable<Puck>;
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

  /** Makes a round whose dice fall as listed. It throws if it is asked for one more roll. */
  static scripted(pairs: readonly Pair[], rules?: RuleBook): Round {
    return new Round(rules, scriptedDice(pairs));
  }

  get point(): number | null {
    return this.puck.number === COME_OUT ? null : this.puck.number;
  }

  get finished(): boolean {
    return this.puck.ending !== null;
  }

  /** Returns how the round ended, or null while it is still going. */
  get ending(): Ending | null {
    return this.puck.ending;
  }

  /** Says whether the round is in the phase that a bet's rule requires for making the bet or taking it down. */
  isAt(when: When): boolean {
    return isTime(when, this.puck);
  }

  /** Lists the bets that can be made now. */
  offers(bettor = 0): BetId[] {
    return this.rules.bets.filter((bet) => !this.whyNotOffered(bet, this.layoutOf(bettor))).map((bet) => bet.id);
  }

  whyNotOffered(bet: Bet, stakes: Stakes): OfferProblem | undefined {
    if (this.finished) return "ROUND_OVER";
    if (bet.flat && stakes.stakeOn(bet.flat) === 0) return "NO_FLAT_BET";
    return this.isAt(bet.made) ? undefined : "BET_NOT_OFFERED";
  }

  /** Puts a bet on the layout. The caller must already have checked that it is offered and debited the stake. */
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

  /** Returns the payouts that the last roll decided, at a run's levels if there is a `scale`. It changes nothing. */
  settle(bettor = 0, scale: PayScale | null = null): Payout[] {
    const { decided } = this.layoutOf(bettor);
    const payouts = new Array<Payout>(decided.length);
    for (let at = 0; at < decided.length; at++) payouts[at] = payoutOf(this.rules, decided[at] as Decision, scale);
    return payouts;
  }

  /** Begins the next round. The bets that are still standing carry into it. */
  next(): void {
    this.puck.ending = null;
  }

  /** Returns the puck. With the layouts, it is all that a later `Round` needs to continue from here. */
  save(): Puck {
    return copyOf(this.puck);
  }

  /** Goes on from a puck that `save` returned. */
  resume({ number, ending, newShooter, afterSeven }: Puck): void {
    const { puck } = this;
    puck.number = number;
    puck.ending = ending;
    puck.newShooter = newShooter;
    puck.afterSeven = afterSeven;
  }

  private layoutOf(bettor: number): Layout {
    return this.layouts[bettor] as Layout;
  }
}
