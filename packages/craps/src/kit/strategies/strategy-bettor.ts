import { balanceAfter, mulDiv } from "@boxman/engine";
import type { BetId } from "../../bets/bet-id.ts";
import { COME_OUT } from "../../bets/bet-rule.ts";
import type { Bet } from "../../bets/rule-book.ts";
import type { Settlement } from "../../chips/settlement.ts";
import type { Layout } from "../../round/layout.ts";
import { amountRange, type BetContext, feeToAdd, type Limits, maximumOn, placingProblem } from "../../round/placing.ts";
import type { Account } from "../../round/play-roll.ts";
import type { Round } from "../../round/round.ts";
import type { Order, Plan } from "./orders.ts";
import type { Multiple } from "./stakes.ts";

/** Holds, for each of a plan's counters, how far along its progression is and how often its bet was made. */
export interface Counts {
  readonly steps: readonly number[];
  readonly made: readonly number[];
}

export interface Funds {
  readonly balance: number;
  /** If this is true, the player borrows whatever they are short of. */
  readonly unlimited: boolean;
}

/** Holds one player's money, and bets it as a strategy orders, under the same betting rules as a live table. */
export class StrategyBettor implements Account, BetContext {
  balance = 0;
  /** These three count from the last `resume`. `lowest` is the lowest that the balance has been. */
  lowest = 0;
  borrowed = 0;
  wagered = 0;
  /** Counts the wins of each bet, if a product reads them. */
  wins: Partial<Record<BetId, number>> | null = null;
  readonly layout: Layout;
  readonly round: Round;
  readonly limits: Limits;
  private readonly plan: Plan;
  private readonly steps: number[];
  private readonly made: number[];
  private unlimited = false;

  constructor(plan: Plan, round: Round, layout: Layout) {
    this.plan = plan;
    this.limits = plan.limits;
    this.round = round;
    this.layout = layout;
    this.steps = plan.counted.map(() => 0);
    this.made = plan.counted.map(() => 0);
  }

  /** This includes the bets that are up, and leaves out what has been borrowed. */
  get wealth(): number {
    return this.balance + this.layout.total - this.borrowed;
  }

  resume({ steps, made }: Counts, { balance, unlimited }: Funds): void {
    this.balance = balance;
    this.lowest = balance;
    this.borrowed = 0;
    this.wagered = 0;
    this.unlimited = unlimited;
    for (let counter = 0; counter < steps.length; counter++) {
      this.steps[counter] = steps[counter] as number;
      this.made[counter] = made[counter] as number;
    }
  }

  counts(): Counts {
    return { steps: [...this.steps], made: [...this.made] };
  }

  /** Says whether every progression is at its first stake. */
  get isAtFirstStakes(): boolean {
    return this.steps.every((step) => step === 0);
  }

  post(amount: number): number {
    const before = this.balance;
    this.balance = balanceAfter(before, amount);
    if (this.balance < this.lowest) this.lowest = this.balance;
    return this.balance - before;
  }

  settled(bet: Bet, { kind, stake }: Settlement): void {
    const { wins, steps } = this;
    this.wagered += stake;
    if (wins && kind === "win") wins[bet.id] = (wins[bet.id] ?? 0) + 1;
    const order = this.plan.progressions[bet.index];
    if (!order || kind === "push") return;
    steps[order.counter] = (kind === "win" ? order.afterWin : order.afterLoss)[
      steps[order.counter] as number
    ] as number;
  }

  endRound(sevenedOut: boolean): void {
    const { counted } = this.plan;
    for (let counter = 0; counter < counted.length; counter++) {
      const { restart } = counted[counter] as Order;
      if (restart === "come-out" || (sevenedOut && restart === "new-shooter")) this.steps[counter] = 0;
      if (sevenedOut) this.made[counter] = 0;
    }
  }

  /** Looks over the strategy's orders before a roll. */
  bet(): void {
    const point = this.round.point ?? COME_OUT;
    const unwanted = this.plan.takenDownAt[point] as readonly Bet[];
    for (let at = 0; at < unwanted.length; at++) this.takeDown(unwanted[at] as Bet);
    const orders = this.plan.ordersAt[point] as readonly Order[];
    // A player who has no cash can do nothing but lower a bet, and only a progression does that.
    const needsCash = !this.unlimited && this.steps.length === 0;
    for (let at = 0; at < orders.length && !(needsCash && this.balance === 0); at++)
      this.carryOut(orders[at] as Order, point);
  }

  /**
   * Takes down every bet that could be made again just as it stands. The others, such as a line bet on its number, are
   * left to be decided with their odds.
   */
  standDown(): void {
    for (const { betId } of this.layout.positions()) {
      const bet = this.layout.rules.bet(betId);
      if (!bet.flat && this.round.isAt(bet.made)) this.takeDown(bet);
    }
  }

  /** Brings a position to what its order asks, or as near as the limits and the bankroll allow. */
  private carryOut(order: Order, point: number): void {
    const { bet } = order;
    if (bet.flat && this.layout.stakeOn(bet.flat) === 0) return;
    const staked = this.layout.stakeOn(bet);
    const asked = this.stakeFor(order, point);
    if (staked < asked) this.raise(order, asked, staked === 0);
    // A table takes down only whole positions, so a bet is lowered by making it again.
    else if (staked > asked && this.takeDown(bet) && asked > 0) this.raise(order, asked, false);
  }

  private stakeFor({ bet, stakes, counter, multiples }: Order, point: number): number {
    if (multiples === null) return stakes[counter < 0 ? 0 : (this.steps[counter] as number)] as number;
    const { times, per } = multiples[point] as Multiple;
    return mulDiv(this.layout.stakeOn(bet.flat as Bet), times, per);
  }

  private raise(order: Order, asked: number, isNew: boolean): void {
    const { layout } = this;
    const { bet, counter, perShooter, working } = order;
    let amount = Math.min(asked, maximumOn(bet, this)) - layout.stakeOn(bet);
    if (amount <= 0 || (order.limit > 0 && this.isAtLimit(order))) return;
    const counts = isNew && perShooter > 0;
    if (counts && this.made[counter] === perShooter) return;
    if (placingProblem(bet, amount, this) !== undefined) {
      amount = this.affordableAmount(bet, amount);
      if (placingProblem(bet, amount, this) !== undefined) return;
    }
    this.post(-amount - feeToAdd(bet, amount, this));
    layout.place(bet, amount);
    if (working !== null) layout.call(bet, working);
    if (counts) this.made[counter] = (this.made[counter] as number) + 1;
  }

  /** Takes down a position and any odds behind it, if the table allows that now. Returns whether it did. */
  private takeDown(bet: Bet): boolean {
    const { layout } = this;
    if (layout.stakeOn(bet) === 0 || !this.round.isAt(bet.takenDown)) return false;
    const stake = layout.remove(bet);
    const odds = layout.rules.odds.get(bet.id);
    this.post(stake + layout.rules.fee(bet, stake) + (odds ? layout.remove(odds) : 0));
    return true;
  }

  private affordableAmount(bet: Bet, amount: number): number {
    const short = amount + feeToAdd(bet, amount, this) - this.balance;
    if (this.unlimited && short > 0) this.borrowed += this.post(short);
    return Math.min(amount, amountRange(bet, this).max);
  }

  private isAtLimit({ limit, family }: Order): boolean {
    let up = 0;
    for (const bet of family) if (this.layout.stakeOn(bet) > 0) up++;
    return up >= limit;
  }
}
