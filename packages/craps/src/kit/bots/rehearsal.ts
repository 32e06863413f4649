import { basePrice, copyOf, inFoldOrder, possessions, react, settleChoice, slotsFilled } from "@boxman/engine";
import {
  gainedIn,
  imagineShopping,
  loadoutKey,
  quietTurn,
  roomPower,
  shopPower,
  tryAction,
  withSeat,
} from "@boxman/engine/kit";
import type { Bet } from "../../bets/rule-book.ts";
import { raiseAt } from "../../chips/reactions.ts";
import type { Faces } from "../../dice/faces.ts";
import type { Limits } from "../../round/placing.ts";
import { FIRST_PUCK } from "../../round/puck.ts";
import { targetOf } from "../../run/ante-target.ts";
import { clearBlind } from "../../run/blinds.ts";
import { judgeRun } from "../../run/endings.ts";
import { levelPrice } from "../../run/level-price.ts";
import { storeQuotes } from "../../run/quotes.ts";
import { sevenOutsLeft } from "../../run/run-state.ts";
import { REROLL, shelfPrice } from "../../run/shop.ts";
import { levelOf, termsOf } from "../../run/terms.ts";
import { startRound } from "../../table/actions/rolling.ts";
import { type CrapsTable, type CrapsTurn, changeRun } from "../../table/rules.ts";
import type { CrapsSeat, RunState, TableState } from "../../table/state.ts";
import { type Controller, EvenDice, ImaginedRolls, ONE_OF_EACH } from "./imagined-rolls.ts";
import { measurePay, type Pay } from "./pay.ts";

/** This is what a bettor's products did in a rehearsal of this blind and of one that comes two shops later. */
export interface Outlook {
  readonly now: Pay;
  readonly later: Pay;
  /** The products gain or cost this much on an average roll, beside what they do to bets. */
  readonly cashPerRoll: number;
  /** Clearing this blind brings in this share of its target, and clearing a later one that share of that one's. */
  readonly nextCash: number;
  readonly laterCash: number;
  /** A later blind allows this many seven-outs, or any number if this is 0. */
  readonly sevenOuts: number;
  /** What the products do to the shop, the slots and the targets is worth this many times the winnings. */
  readonly power: number;
  /** A bust player is staked this share of the target. */
  readonly rescue: number;
  /** The run is saved in this share of the cases in which its seven-outs run out. */
  readonly reprieve: number;
  readonly faces: Faces | undefined;
  /** These products joined the table in the rehearsal. */
  readonly gained: readonly string[];
}

/** Products that read the bankroll see this share of the target. */
const MID_BLIND = 0.55;
/** A rescue from the last seven-out is tried with each of these shares of the target. */
const SHORTFALLS = [0.3, 0.65, 0.95];
/** A question that a cleared blind brings, such as which product to take, is worth this many times the winnings. */
const QUESTION = 1.15;
/** Where the table has no maximum worth the name, a bot counts on bets of this share of the target. */
const BETS_IN_TARGET = 20;

/** Returns the table's limits, cut down to what a player who is on course could afford. */
export function plannedLimits(limits: Limits, target: number): Limits {
  const most = Math.max(limits.min, Math.ceil(target / BETS_IN_TARGET));
  return limits.max <= most
    ? limits
    : copyOf(limits, { max: most, centreMax: Math.min(limits.centreMax, Math.ceil(most / 2)) });
}

/**
 * Has the engine play a sped-up run from an imagined table: some rolls, two cleared blinds with a visit to the shop after
 * each, some more rolls, and each way of losing. It asks nothing of any product, and only measures what has changed.
 */
export class Rehearsal {
  private readonly controller: Controller;
  private readonly player: string;
  private readonly bets: readonly Bet[];
  private readonly rolls: number;
  private readonly gained: string[] = [];
  private questions = 0;
  private state: TableState;

  constructor(controller: Controller, state: TableState, bets: readonly Bet[], rolls: number) {
    this.controller = controller;
    this.player = state.host as string;
    this.bets = bets;
    this.rolls = rolls;
    const seats = state.seats.map((seat) => copyOf(seat, { choice: null, positions: [] }));
    const run = copyOf(state.run as RunState, { shop: null });
    this.state = copyOf(state, { seats, streams: {}, puck: FIRST_PUCK, run });
  }

  private get run(): RunState {
    return this.state.run as RunState;
  }

  private get seat(): CrapsSeat {
    return this.state.seats.find(({ id }) => id === this.player) as CrapsSeat;
  }

  /** Plays only the present blind's rolls. */
  pay(): { pay: Pay; cashPerRoll: number } {
    const { controller, player, run } = this;
    const balance = this.fund(MID_BLIND);
    const rolls = new ImaginedRolls(controller, this.state, player, new EvenDice(this.state.seed, ONE_OF_EACH));
    const limits = plannedLimits(termsOf(rolls.turn).limits, run.target);
    const scale = { level: (bet: Bet) => (bet.level ? levelOf(run, bet) + 1 : 1), percent: () => 100 };
    const pay = measurePay(rolls, this.bets, limits, scale, this.rolls);
    this.state = rolls.finish();
    this.gained.push(...rolls.gained);
    return { pay, cashPerRoll: (this.seat.ledger.balance - balance) / this.rolls };
  }

  outlook(): Outlook {
    const { controller } = this;
    const { content, rules } = controller;
    const { boss } = this.run;
    const before = loadoutKey(this.seat.loadout);
    const { rescue, reprieve } = this.losses();
    const { pay: now, cashPerRoll } = this.pay();
    const next = this.nextBlind();
    const second = this.nextBlind();
    const windfall = this.cashIn();
    const { run, seat } = this;
    const { capacity, slots } = seat.loadout;
    const room = capacity + slots.length - slotsFilled(content, slots) - rules.settings.slots.bettor;
    const power =
      second.shop *
      QUESTION ** Math.min(2, this.questions) *
      roomPower(room, seat.holdings.capacity - rules.settings.slots.items) *
      (targetOf(rules.settings, run.ante) / run.target);
    // Products that nothing has changed will do in a later blind what they did in this one.
    const isSteady =
      loadoutKey(seat.loadout) === before &&
      inFoldOrder(seat.loadout).every(({ id }) => content.product(id).def.reads.length === 0);
    const later = isSteady && !boss ? now : new Rehearsal(controller, this.state, this.bets, this.rolls).pay().pay;
    return {
      now,
      later,
      cashPerRoll,
      nextCash: next.cash + windfall,
      laterCash: second.cash,
      sevenOuts: sevenOutsLeft(run) ?? 0,
      power,
      rescue,
      reprieve,
      faces: this.state.faces,
      gained: this.gained,
    };
  }

  private fund(share: number): number {
    const balance = Math.floor(this.run.target * share);
    this.state = withSeat(this.state, this.player, { ledger: { balance, positions: [] } });
    return balance;
  }

  private play(work: (turn: CrapsTurn) => void): void {
    const turn = quietTurn(this.controller, this.state);
    work(turn);
    react(turn);
    for (const { id, choice, questions } of turn.state.seats) {
      if (choice) settleChoice(turn, id);
      this.questions += questions?.waiting.length ?? 0;
      if (questions) delete turn.edit(id).questions;
    }
    this.gained.push(...gainedIn(turn.events));
    this.state = turn.finish();
  }

  /** Adds up the bankroll, what products have added to resale values, and what the items and levels would cost. */
  private assets(table: CrapsTable = this.controller.table(this.state)): number {
    const { seat, run } = this;
    const { content } = table;
    let assets = seat.ledger.balance;
    for (const { extraResale = 0 } of possessions(seat)) assets += extraResale;
    for (const { id } of seat.holdings.items)
      assets += shelfPrice(table, table.state.run as RunState, basePrice(content, { id })) / 2;
    for (const level of Object.values(run.betLevels)) assets += (levelPrice(termsOf(table), level) * (level - 1)) / 2;
    return assets;
  }

  /** Clears the blind, and visits the shop as a player does who rerolls, buys, sells and levels once. */
  private nextBlind(): { cash: number; shop: number } {
    const { player, controller } = this;
    const { target } = this.run;
    this.fund(1);
    const table = controller.table(this.state);
    const before = this.assets(table);
    let shop = 1;
    this.play((turn) => {
      // Nobody knows the bosses to come, and the shooter's pick is not the bettor's concern.
      Object.assign(changeRun(turn), { nextBoss: null, sevenOuts: Math.min(2, (sevenOutsLeft(this.run) ?? 3) - 1) });
      turn.state.shooter = null;
      clearBlind(turn, turn.state.run as RunState);
      storeQuotes(turn);
      const { offers = [], items = [], rerollCost = 0 } = turn.state.run?.shop ?? {};
      const wares = [...offers, ...items];
      const { prices } = turn.seat(player);
      const share = (asked: number, usual: number): number => (usual > 0 ? asked / usual : 1);
      const sum = (price: (id: string, usual: number) => number): number =>
        wares.reduce((total, ware) => total + price(ware.id, ware.price), 0);
      const { chips, items: others } = turn.rules.settings.shop;
      shop = shopPower({
        prices: share(
          sum((id) => prices[id] ?? 0),
          sum((_, usual) => usual),
        ),
        rerollPrice: share(prices[REROLL] ?? 0, rerollCost),
        offers: Math.max(1, share(wares.length, chips + others)),
      });
      imagineShopping(turn, player, wares[0]?.id);
      raiseAt(turn, player, { type: "level", betId: "pass", level: 2 });
      react(turn);
      startRound(turn);
    });
    return { cash: (this.assets(table) - before) / target, shop };
  }

  /** Tries the sales and buttons that use a product up. Returns the most that one pays, as a share of the target. */
  private cashIn(): number {
    const { controller, player, seat } = this;
    const sales = seat.loadout.slots
      .filter(({ id }) => controller.content.product(id).def.hooks.includes("onLeave"))
      .map(({ uid }) => ({ type: "SELL", player, uid }));
    const presses = (seat.actions ?? []).map(({ id }) => ({ type: "TABLE_ACTION", player, actionId: id }));
    const balance = this.fund(MID_BLIND);
    let most = 0;
    for (const action of [...sales, ...presses]) {
      const applied = tryAction(controller, this.state, action);
      const after = applied?.state.seats.find(({ id }) => id === player);
      if (!applied || !after) continue;
      this.gained.push(...gainedIn(applied.events));
      const lost = seat.loadout.slots.length - after.loadout.slots.length;
      if (lost === 0 && action.type === "SELL") this.state = applied.state;
      else if (lost === 1) most = Math.max(most, after.ledger.balance - balance);
    }
    return most / this.run.target;
  }

  /** Goes bust, and runs out of seven-outs, to see whether anything saves the run. */
  private losses(): Pick<Outlook, "rescue" | "reprieve"> {
    const { controller, player, run, state } = this;
    const judged = (share: number, sevenOuts: number): TableState => {
      const turn = quietTurn(controller, state);
      turn.edit(player).ledger = { balance: Math.floor(run.target * share), positions: [] };
      changeRun(turn).sevenOuts = sevenOuts;
      judgeRun(turn);
      this.gained.push(...gainedIn(turn.events));
      return turn.finish();
    };
    const staked = judged(0, run.sevenOuts).seats.find(({ id }) => id === player)?.ledger.balance ?? 0;
    const left = sevenOutsLeft(run);
    let reprieve = 0;
    for (const share of left === null ? [] : SHORTFALLS) {
      const after = judged(share, run.sevenOuts + (left as number)).run as RunState;
      // One more seven-out is less of a rescue than the blind being cleared.
      if (after.ante > run.ante) reprieve += 1 / SHORTFALLS.length;
      else if (!after.ended) reprieve += 0.4 / SHORTFALLS.length;
    }
    return { rescue: staked / run.target, reprieve };
  }
}
