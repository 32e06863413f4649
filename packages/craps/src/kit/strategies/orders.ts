import { BoxmanError, describeIssues, didYouMean, formatMoney, type Json } from "@boxman/engine";
import { COME_OUT } from "../../bets/bet-rule.ts";
import type { Bet, RuleBook } from "../../bets/rule-book.ts";
import { type Limits, minimumOn } from "../../round/placing.ts";
import { isTime } from "../../round/puck.ts";
import { STRATEGIES } from "./built-in.ts";
import { type OrderRow, strategySchema } from "./format.ts";

/** An order is one bet of a strategy, prepared for the simulator's loop. */
export interface Order {
  readonly bet: Bet;
  /**
   * Lists the stakes of a progression, or the one stake of a flat bet. Full odds are `Infinity`, which the odds cap
   * reduces.
   */
  readonly stakes: readonly number[];
  /** These map each index of `stakes` to the next index, after a win and after a loss. */
  readonly afterWin: readonly number[];
  readonly afterLoss: readonly number[];
  readonly row: OrderRow;
  /** These bets count towards `row.limit`. */
  readonly family: readonly Bet[];
}

/** A plan is a strategy that has been prepared for one table's rules and limits. */
export interface Plan {
  readonly limits: Limits;
  /** Maps each point to the orders that can apply at it. */
  readonly ordersAt: readonly (readonly Order[])[];
  /** Maps a bet's index to the progression that its wins and losses advance. */
  readonly progressions: readonly (Order | null)[];
}

function invalid(message: string): never {
  throw new BoxmanError("INVALID_STRATEGY", message);
}

function following(step: OrderRow["onWin"], { atEnd }: OrderRow, length: number): number[] {
  return Array.from({ length }, (_, at) => {
    const next = { next: at + 1, back: at - 1, "back-two": at - 2, first: 0, stay: at }[step];
    if (next < length) return Math.max(0, next);
    return atEnd === "first" ? 0 : at;
  });
}

function orderOf(bet: Bet, row: OrderRow, book: RuleBook, limits: Limits): Order {
  if (bet.made === "never") invalid(`${bet.id} cannot be bet: a bet travels there from the come box.`);
  if (row.amount === "full" && !bet.flat) invalid(`${bet.id} is not an odds bet, so its amount cannot be "full".`);
  const stakes = row.amount === "full" ? [Infinity] : [row.amount].flat();
  const least = minimumOn(bet, limits);
  for (const stake of row.amount === "full" ? [] : stakes) {
    if (stake < least) invalid(`${bet.id} has a minimum of ${formatMoney(least)}, and the strategy bets ${stake}.`);
    if (stake % bet.parts !== 0) invalid(`${bet.id} takes only stakes that divide by ${bet.parts}, not ${stake}.`);
  }
  return {
    bet,
    stakes,
    afterWin: following(row.onWin, row, stakes.length),
    afterLoss: following(row.onLoss, row, stakes.length),
    row,
    family: row.limit === undefined ? [] : book.bets.filter(({ family }) => family === bet.family),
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

/** Says whether an order could ever be carried out at this point. */
function appliesAt({ bet, row }: Order, point: number): boolean {
  const puck = { number: point, ending: null, newShooter: point === COME_OUT, afterSeven: point === COME_OUT };
  return isTime(bet.made, puck) && isTime(row.when, puck) && !(row.skipPoint && bet.number === point);
}

/** Says whether an order's stake can end up on a bet. A come bet is decided on the number that it has travelled to. */
function leadsTo(order: Order, bet: Bet): boolean {
  return bet === order.bet || (bet.made === "never" && bet.level === order.bet.id);
}

/** Reads a strategy, and refuses one with a bet that this table would never take. */
export function planOf(strategy: Json, book: RuleBook, limits: Limits): Plan {
  const parsed = strategySchema.safeParse(typeof strategy === "string" ? builtIn(strategy) : strategy);
  if (!parsed.success) invalid(`The strategy is not valid: ${describeIssues(parsed.error)}.`);
  const orders = parsed.data.bets.flatMap((row) => {
    const named = book.byId.get(row.bet);
    const bets = named ? [named] : book.bets.filter(({ family }) => family === row.bet);
    if (bets.length === 0)
      invalid(`There is no bet "${row.bet}" at this table.${didYouMean(row.bet, book.byId.keys())}`);
    return bets.map((bet) => orderOf(bet, row, book, limits));
  });
  const twice = orders.find(({ bet }, at) => orders.findIndex((other) => other.bet === bet) !== at);
  if (twice) invalid(`The strategy lists ${twice.bet.id} twice.`);
  for (const { bet } of orders) {
    const flat = bet.flat && (bet.flat.made === "never" ? bet.flat.level : bet.flat.id);
    if (flat && !orders.some((order) => order.bet.id === flat))
      invalid(`${bet.id} needs a ${flat} bet in the strategy.`);
  }
  const progressions = orders.filter(({ stakes }) => stakes.length > 1);
  return {
    limits,
    ordersAt: Array.from({ length: 13 }, (_, point) => orders.filter((order) => appliesAt(order, point))),
    progressions: book.bets.map((bet) => progressions.find((order) => leadsTo(order, bet)) ?? null),
  };
}
