import { balanceAfter } from "@boxman/engine";
import type { BetId } from "../../bets/bet-id.ts";
import { COME_OUT } from "../../bets/bet-rule.ts";
import type { Bet } from "../../bets/rule-book.ts";
import type { ReadSource } from "../../chips/reads.ts";
import type { Settlement } from "../../chips/settlement.ts";
import { facedDice } from "../../dice/faces.ts";
import { Layout, type Position } from "../../round/layout.ts";
import { amountRange, type BetContext, feeToAdd, type Limits, maximumOn, placingProblem } from "../../round/placing.ts";
import { type Account, playRoll, type RollParts } from "../../round/play-roll.ts";
import type { Puck } from "../../round/puck.ts";
import { Round } from "../../round/round.ts";
import { type Loadouts, type LonePlayer, type Seated, type Seating, seatProducts } from "../lone-player.ts";
import type { Order, Plan } from "./orders.ts";

/** Holds everything that a strategy's next roll depends on, except the dice and the bankroll. It is plain JSON. */
export interface Situation {
  readonly puck: Puck;
  readonly positions: readonly Position[];
  readonly loadouts: Loadouts;
  /** Maps a bet's index to how far along its progression is. Progressions at their first stake are left out. */
  readonly steps: Readonly<Record<number, number>>;
}

export interface Funds {
  readonly balance: number;
  /** If this is true, the player borrows whatever they are short of. */
  readonly unlimited: boolean;
}

/** Plays a strategy at a table of its own, with the same betting rules and the same `playRoll` as a live table. */
export class StrategyTable implements Account, BetContext {
  balance: number;
  /** Records the lowest that the balance has been. */
  lowest: number;
  borrowed = 0;
  wagered = 0;
  readonly layout: Layout;
  readonly round: Round;
  readonly limits: Limits;
  private readonly plan: Plan;
  private readonly unlimited: boolean;
  private readonly start: Loadouts;
  private readonly seated: Seated;
  private readonly parts: RollParts;
  private readonly steps: Record<number, number>;
  private readonly wins: Partial<Record<BetId, number>> | null;
  /**
   * The orders are skipped after a roll that changed nothing, as most rolls do, because they would place nothing new.
   */
  private changed = true;

  constructor(player: LonePlayer, plan: Plan, from: Situation, funds: Funds, seating: Omit<Seating, "source">) {
    const { book, content, products } = player;
    this.balance = funds.balance;
    this.lowest = funds.balance;
    this.unlimited = funds.unlimited;
    this.layout = new Layout(book, from.positions);
    this.limits = plan.limits;
    this.plan = plan;
    this.start = from.loadouts;
    this.steps = { ...from.steps };
    this.wins = products.some(({ def }) => def.reads.includes("wins")) ? {} : null;
    const source: ReadSource = {
      content,
      ante: 1,
      faces: player.faces,
      bankroll: () => this.balance,
      wins: () => this.wins ?? {},
      positions: () => this.layout.positions(),
    };
    const { seed, stream, intercept } = seating;
    this.seated = seatProducts(player, from.loadouts, { seed, stream, intercept, source });
    const { chips, shooter, bender } = this.seated;
    const round = new Round(
      book,
      facedDice(intercept?.(stream, "dice") ?? stream, player.faces),
      [this.layout],
      from.puck,
    );
    const bettors = [{ layout: this.layout, account: this, chips }];
    this.round = round;
    this.parts = { round, stream, bender, bettors, shooter, scale: null };
  }

  get ruined(): boolean {
    return !this.unlimited && this.balance + this.layout.total === 0;
  }

  situation(): Situation {
    const { chips, shooter } = this.seated;
    const loadouts = {
      bettor: chips?.build.loadout() ?? this.start.bettor,
      shooter: shooter?.build.loadout() ?? this.start.shooter,
    };
    const steps = Object.fromEntries(Object.entries(this.steps).filter(([, step]) => step > 0));
    return { puck: this.round.save(), positions: this.layout.positions(), loadouts, steps };
  }

  /** Bets and rolls until the rolls or the money run out, and returns how many rolls were played. */
  play(rolls: number): number {
    const { parts, layout, round } = this;
    let played = 0;
    for (; played < rolls; played++) {
      const { point } = round;
      if (this.changed) {
        if (this.ruined) break;
        const orders = this.plan.ordersAt[point ?? COME_OUT] as readonly Order[];
        for (let at = 0; at < orders.length; at++) this.carryOut(orders[at] as Order);
      }
      playRoll(parts);
      this.changed = layout.stirred || point === null || round.finished;
      round.next();
    }
    return played;
  }

  post(amount: number): number {
    const before = this.balance;
    this.balance = balanceAfter(before, amount);
    if (this.balance < this.lowest) this.lowest = this.balance;
    return this.balance - before;
  }

  settled(bet: Bet, { kind, stake }: Settlement): void {
    this.wagered += stake;
    if (this.wins && kind === "win") this.wins[bet.id] = (this.wins[bet.id] ?? 0) + 1;
    const order = this.plan.progressions[bet.index];
    if (!order || kind === "push") return;
    const { index } = order.bet;
    this.steps[index] = (kind === "win" ? order.afterWin : order.afterLoss)[this.steps[index] ?? 0] as number;
  }

  /** Brings a position up to what its order asks, or as near as the limits and the bankroll allow. */
  private carryOut(order: Order): void {
    const { layout } = this;
    const { bet, stakes } = order;
    const asked = stakes[stakes.length === 1 ? 0 : (this.steps[bet.index] ?? 0)] as number;
    let amount = Math.min(asked, maximumOn(bet, this)) - layout.stakeOn(bet);
    if (amount <= 0 || this.isAtLimit(order)) return;
    if (placingProblem(bet, amount, this) !== undefined) {
      amount = this.affordableAmount(bet, amount);
      if (placingProblem(bet, amount, this) !== undefined) return;
    }
    this.post(-amount - feeToAdd(bet, amount, this));
    layout.place(bet, amount);
  }

  private affordableAmount(bet: Bet, amount: number): number {
    const short = amount + feeToAdd(bet, amount, this) - this.balance;
    if (this.unlimited && short > 0) this.borrowed += this.post(short);
    return Math.min(amount, amountRange(bet, this).max);
  }

  private isAtLimit({ row: { limit }, family }: Order): boolean {
    if (limit === undefined) return false;
    let up = 0;
    for (const bet of family) if (this.layout.stakeOn(bet) > 0) up++;
    return up >= limit;
  }
}
