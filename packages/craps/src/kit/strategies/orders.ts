import { BoxmanError, describeIssues, didYouMean, type Json } from "@boxman/engine";
import { COME_OUT } from "../../bets/bet-rule.ts";
import type { Bet, RuleBook } from "../../bets/rule-book.ts";
import type { Limits } from "../../round/placing.ts";
import { isTime, type Puck } from "../../round/puck.ts";
import { STRATEGIES } from "./built-in.ts";
import { type OrderRow, strategySchema } from "./format.ts";
import { invalid, type Multiple, multiplesOf, stakesOf } from "./stakes.ts";

/** An order is one bet of a strategy, prepared for the simulator's loop. */
export interface Order {
  readonly bet: Bet;
  /** This is the place of the order's step and count among the strategy's. Bets that go together share one. */
  readonly counter: number;
  /** Lists the stakes of a progression, or the one stake of a flat bet. */
  readonly stakes: readonly number[];
  readonly multiples: readonly Multiple[] | null;
  /** These map each index of `stakes` to the next index, after a win and after a loss. */
  readonly afterWin: readonly number[];
  readonly afterLoss: readonly number[];
  readonly restart: NonNullable<OrderRow["restart"]>;
  readonly working: boolean | null;
  /** These two are 0 where there is no limit. */
  readonly perShooter: number;
  readonly limit: number;
  /** These bets count towards `limit`. */
  readonly family: readonly Bet[];
  readonly row: OrderRow;
}

/** Betting stops at a loss or a gain of this much. Either may be `Infinity`. */
export interface Stops {
  readonly loss: number;
  readonly win: number;
}

/** A plan is a strategy that has been prepared for one table's rules and limits. */
export interface Plan {
  readonly limits: Limits;
  /** Lists the bets that can come to be on the layout. */
  readonly bets: readonly Bet[];
  /** Maps each point to the orders that can apply at it. */
  readonly ordersAt: readonly (readonly Order[])[];
  /** Maps each point to the bets that come down at it. */
  readonly takenDownAt: readonly (readonly Bet[])[];
  /** Maps a bet's index to the progression that its wins and losses advance. */
  readonly progressions: readonly (Order | null)[];
  /** Lists the orders that something is counted for. */
  readonly counted: readonly Order[];
  /** These are null if the strategy has no such limit. */
  readonly stops: Stops | null;
  readonly shooterStops: Stops | null;
  readonly shooters: number | null;
}

function following(step: OrderRow["onWin"], { atEnd }: OrderRow, length: number): number[] {
  return Array.from({ length }, (_, at) => {
    const next = { next: at + 1, back: at - 1, "back-two": at - 2, first: 0, stay: at }[step];
    if (next < length) return Math.max(0, next);
    return atEnd === "first" ? 0 : at;
  });
}

function orderOf(bet: Bet, row: OrderRow, counter: number, book: RuleBook, limits: Limits): Order {
  if (bet.made === "never") invalid(`${bet.id} cannot be bet: a bet travels there from the come box.`);
  if (row.working !== undefined && !bet.callable) invalid(`${bet.id} always works, so it cannot be called on or off.`);
  const stakes = stakesOf(bet, row, limits);
  return {
    bet,
    counter,
    stakes,
    multiples: multiplesOf(bet, row),
    afterWin: following(row.onWin, row, stakes.length),
    afterLoss: following(row.onLoss, row, stakes.length),
    restart: row.restart ?? (stakes.includes(0) ? "new-shooter" : "never"),
    working: row.working ?? null,
    perShooter: row.perShooter ?? 0,
    limit: row.limit ?? 0,
    family: row.limit === undefined ? [] : book.bets.filter(({ family }) => family === bet.family),
    row,
  };
}

function builtIn(name: string): unknown {
  if (Object.hasOwn(STRATEGIES, name)) return STRATEGIES[name];
  const names = Object.keys(STRATEGIES);
  throw new BoxmanError(
    "UNKNOWN_STRATEGY",
    `There is no strategy "${name}".${didYouMean(name, names) || ` There is ${names.join(", ")}.`}`,
  );
}

function betsNamed(name: string, book: RuleBook): Bet[] {
  const named = book.byId.get(name);
  const bets = named ? [named] : book.bets.filter(({ family }) => family === name);
  if (bets.length === 0) invalid(`There is no bet "${name}" at this table.${didYouMean(name, book.byId.keys())}`);
  return bets;
}

function puckAt(point: number): Puck {
  return { number: point, ending: null, newShooter: point === COME_OUT, afterSeven: point === COME_OUT };
}

/** Says whether the strategy wants an order's bet up at this point. */
function isWantedAt({ bet, row }: Order, point: number): boolean {
  return isTime(row.when, puckAt(point)) && !(row.skipPoint && bet.number === point);
}

/** Says whether an order's stake can end up on a bet. A come bet is decided on the number that it has travelled to. */
function leadsTo(order: Order, bet: Bet): boolean {
  return bet === order.bet || (bet.made === "never" && bet.level === order.bet.id);
}

function ordersOf(rows: readonly OrderRow[], book: RuleBook, limits: Limits): Order[] {
  let counters = 0;
  const orders = rows.flatMap((row) => {
    const bets = [row.bet].flat().flatMap((name) => betsNamed(name, book));
    const isCounted = Array.isArray(row.amount) || row.perShooter !== undefined;
    return bets.map((bet, at) => {
      if (isCounted && (at === 0 || !row.together)) counters++;
      return orderOf(bet, row, isCounted ? counters - 1 : -1, book, limits);
    });
  });
  const twice = orders.find(({ bet }, at) => orders.findIndex((other) => other.bet === bet) !== at);
  if (twice) invalid(`The strategy lists ${twice.bet.id} twice.`);
  for (const { bet } of orders) {
    const flat = bet.flat && (bet.flat.made === "never" ? bet.flat.level : bet.flat.id);
    if (flat && !orders.some((order) => order.bet.id === flat))
      invalid(`${bet.id} needs a ${flat} bet in the strategy.`);
  }
  return orders;
}

function stopsOf({ stopLoss, stopWin }: { stopLoss?: number; stopWin?: number }): Stops | null {
  return stopLoss || stopWin ? { loss: stopLoss ?? Infinity, win: stopWin ?? Infinity } : null;
}

/** Reads a strategy, and refuses one with a bet that this table would never take. */
export function planOf(strategy: Json, book: RuleBook, limits: Limits): Plan {
  const parsed = strategySchema.safeParse(typeof strategy === "string" ? builtIn(strategy) : strategy);
  if (!parsed.success) invalid(`The strategy is not valid: ${describeIssues(parsed.error)}.`);
  const orders = ordersOf(parsed.data.bets, book, limits);
  const progressions = orders.filter(({ stakes }) => stakes.length > 1);
  const byPoint = <T>(entry: (point: number) => T): T[] => Array.from({ length: 13 }, (_, point) => entry(point));
  return {
    limits,
    bets: book.bets.filter((bet) => orders.some((order) => leadsTo(order, bet))),
    ordersAt: byPoint((point) =>
      orders.filter((order) => isTime(order.bet.made, puckAt(point)) && isWantedAt(order, point)),
    ),
    takenDownAt: byPoint((point) =>
      orders.filter((order) => order.row.takeDown && !isWantedAt(order, point)).map(({ bet }) => bet),
    ),
    progressions: book.bets.map((bet) => progressions.find((order) => leadsTo(order, bet)) ?? null),
    counted: orders.filter(({ counter }, at) => counter >= 0 && counter !== orders[at - 1]?.counter),
    stops: stopsOf(parsed.data),
    shooterStops: stopsOf(parsed.data.perShooter),
    shooters: parsed.data.shooters ?? null,
  };
}
