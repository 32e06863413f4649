import { balanceAfter, MAX_MONEY, Stream } from "@boxman/engine";
import type { Session } from "@boxman/engine/kit";
import type { BetId } from "../../bets/bet-id.ts";
import { COME_OUT } from "../../bets/bet-rule.ts";
import type { ReadSource } from "../../chips/reads.ts";
import { type Decision, Layout } from "../../round/layout.ts";
import { amountRange, feeToAdd, type Limits, maximumOn, placingProblem, type Standing } from "../../round/placing.ts";
import { type Account, type Crew, playRoll } from "../../round/play-roll.ts";
import { isTime, type Puck } from "../../round/puck.ts";
import { Round } from "../../round/round.ts";
import { type LonePlayer, seatProducts } from "../lone-player.ts";
import type { Order } from "./orders.ts";

/** Far from ruin and far from the cap on money. */
const UNLIMITED = MAX_MONEY / 10;

/** A strategy at a table of its own, betting by the table's rules and rolling by the table's function. */
export class StrategySession implements Session, Account, Standing {
  rolls = 0;
  wagered = 0;
  balance: number;
  readonly layout: Layout;
  readonly puck: Puck;
  readonly limits: Limits;
  private readonly start: number;
  private readonly crew: Crew;
  /** The orders to look over, by the point. */
  private readonly orders: readonly (readonly Order[])[];
  /** By the index of a bet: its order if that is a progression, and how far along it is. */
  private readonly progressions: (Order | undefined)[];
  private readonly steps: number[];
  private readonly wins: Partial<Record<BetId, number>> | null;
  /** Whether the last look at the orders could have missed something: only then is another needed. */
  private stale = true;

  constructor(player: LonePlayer, orders: readonly Order[], limits: Limits, seed: string, bankroll: number | null) {
    const { book, content, products } = player;
    this.start = bankroll ?? UNLIMITED;
    this.balance = this.start;
    this.layout = new Layout(book);
    this.limits = limits;
    this.orders = Array.from({ length: 13 }, (_, point) => orders.filter((order) => appliesAt(order, point)));
    this.progressions = book.bets.map((bet) => orders.find((order) => order.stakes.length > 1 && leadsTo(order, bet)));
    this.steps = book.bets.map(() => 0);
    this.wins = products.some(({ def }) => def.reads.includes("wins")) ? {} : null;
    const stream = new Stream(seed, "dice");
    const source: ReadSource = {
      content,
      ante: 1,
      bankroll: () => this.balance,
      wins: () => this.wins ?? {},
      positions: () => this.layout.positions(),
    };
    const { chips, shooter, bender } = seatProducts(player, { seed, stream, source });
    const round = new Round(book, stream, [this.layout]);
    this.puck = round.puck;
    this.crew = {
      round,
      stream,
      bender,
      bettors: [{ layout: this.layout, account: this, chips }],
      shooter,
      scale: null,
    };
  }

  get net(): number {
    return this.balance + this.layout.total - this.start;
  }

  get ruined(): boolean {
    return this.balance + this.layout.total === 0;
  }

  play(rolls: number): void {
    const { crew, layout, puck } = this;
    let { stale } = this;
    let played = 0;
    for (; played < rolls; played++) {
      if (stale) {
        if (this.ruined) break;
        this.bet();
      }
      const point = puck.number;
      playRoll(crew);
      // Most rolls change nothing, and then the orders would ask for nothing new.
      stale = layout.stirred || point === COME_OUT || puck.ending !== null;
      crew.round.next();
    }
    this.stale = stale;
    this.rolls += played;
  }

  post(amount: number): number {
    const before = this.balance;
    this.balance = balanceAfter(before, amount);
    return this.balance - before;
  }

  settled({ bet, kind, stake }: Decision): void {
    this.wagered += stake;
    if (this.wins && kind === "win") this.wins[bet.id] = (this.wins[bet.id] ?? 0) + 1;
    const order = this.progressions[bet.index];
    if (order === undefined || kind === "push") return;
    const { index } = order.bet;
    this.steps[index] = (kind === "win" ? order.afterWin : order.afterLoss)[this.steps[index] as number] as number;
  }

  /** Brings each position up to what its order asks, or as near as the limits and the bankroll allow. */
  private bet(): void {
    const { layout } = this;
    const orders = this.orders[this.puck.number] as readonly Order[];
    for (let each = 0; each < orders.length; each++) {
      const order = orders[each] as Order;
      const { bet } = order;
      const wanted = Math.min(order.stakes[this.steps[bet.index] as number] as number, maximumOn(bet, this));
      let amount = wanted - layout.stakeOn(bet);
      if (amount <= 0 || this.isAtLimit(order)) continue;
      if (placingProblem(bet, amount, this) !== undefined) {
        amount = Math.min(amount, amountRange(bet, this).max);
        if (placingProblem(bet, amount, this) !== undefined) continue;
      }
      this.post(-amount - feeToAdd(bet, amount, layout));
      layout.place(bet, amount);
    }
  }

  private isAtLimit({ row: { limit }, family }: Order): boolean {
    if (limit === undefined) return false;
    let up = 0;
    for (const bet of family) if (this.layout.stakeOn(bet) > 0) up++;
    return up >= limit;
  }
}

/** Whether an order could ever be carried out at this point. */
function appliesAt({ bet, row }: Order, point: number): boolean {
  const puck = { number: point, ending: null, newShooter: point === COME_OUT, afterSeven: point === COME_OUT };
  return isTime(bet.made, puck) && isTime(row.when, puck) && !(row.skipPoint && bet.number === point);
}

/** A come bet is decided on the number that it has travelled to. */
function leadsTo(order: Order, bet: Order["bet"]): boolean {
  return bet === order.bet || (bet.made === "never" && bet.level === order.bet.id);
}
