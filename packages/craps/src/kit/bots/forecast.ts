import { findSeat, inFoldOrder, mutedAt, type Owned } from "@boxman/engine";
import { changed, type Judge, loadoutKey, logChance, remembered, withoutFaults, withSeat } from "@boxman/engine/kit";
import type { Bet } from "../../bets/rule-book.ts";
import type { Limits } from "../../round/placing.ts";
import { sevenOutsLeft } from "../../run/run-state.ts";
import { isBanned, payScaleOf, termsOf } from "../../run/terms.ts";
import { type CrapsSeat, type RunState, type TableState, wealthOf } from "../../table/state.ts";
import type { DiceOdds } from "./dice-odds.ts";
import { COMBINATIONS, type Controller } from "./imagined-rolls.ts";
import {
  type Conditions,
  type Income,
  incomeOf,
  type Ladder,
  type Line,
  limitOn,
  linesOf,
  profitOf,
  sumOfLargest,
} from "./income.ts";
import { type Outlook, plannedLimits, Rehearsal } from "./rehearsal.ts";
import { diceKey, type Study } from "./study.ts";
import { breadthAt, type CrapsWay } from "./way.ts";

/** This is what a forecast is made from, beside the table. */
export interface Viewpoint {
  readonly controller: Controller;
  readonly study: Study;
  readonly way: CrapsWay;
  readonly bets: readonly Bet[];
  readonly ante: number;
  /** Every rehearsal is on this seed, so that two loadouts differ by their products and not by their luck. */
  readonly seed: string;
  readonly imagined: Set<string>;
}

/** This is how the present blind stands. */
export interface Blind {
  readonly conditions: Conditions;
  readonly incomes: readonly Income[];
  readonly ladder: Ladder;
}

/** Levels are bought as the winnings come in, so on average they are in play for only this share of a blind. */
export const LEVELLED_SHARE = 0.55;
/** Where seven-outs are not limited, a bot paces itself as if it had this many. */
const UNHURRIED = 10;
const ROLLS_PER_ROUND = 3.4;
const MOST_ANTES_AHEAD = 4;
/** Each blind counts this much less than the one before, since its products may have been replaced. */
const FADING = 0.8;
/** The products that the bot has yet to buy are expected to multiply its winnings by this much with each ante. */
const EXPECTED_GROWTH = 1.3;
/** About this share of lost runs go bust, and the rest run out of seven-outs. */
const BUSTS = 0.25;
/** A bankroll can bear bets of about this share of itself. */
const BEARABLE = 1 / 9;
const PLANNING_ROLLS = 3 * COMBINATIONS;
const LOST = -1e6;

const FULL_PAY = (): number => 100;

export function rollsLeft(run: RunState, odds: DiceOdds): number {
  return (sevenOutsLeft(run) ?? UNHURRIED) / odds.sevenOuts;
}

/** Judges a table by the chance of clearing its blind and the next few. Its worth is the logarithm of that chance. */
export class Forecast implements Judge<TableState> {
  private readonly view: Viewpoint;
  private readonly isCareful: boolean;
  private readonly lines: readonly Line[];
  /** How high a bet with this level is paid shows whether a boss caps the levels. */
  private readonly topLevel: RunState["betLevels"];
  private readonly profits: Float64Array;
  private readonly outlooks = new Map<string, Outlook>();
  private readonly dice = new Map<string, DiceOdds>();
  /** What is said of the later blinds changes only with the products, the dice and the levels. */
  private lastLater: { readonly from: readonly unknown[]; readonly worth: number } | undefined;

  constructor(view: Viewpoint, isCareful: boolean) {
    this.view = view;
    this.isCareful = isCareful;
    this.lines = linesOf(view.bets);
    this.topLevel = { [view.bets[0]?.level ?? ""]: 1e9 };
    this.profits = new Float64Array(this.lines.length);
  }

  worth(state: TableState, boost = 1): number {
    const { ante, controller, way } = this.view;
    const run = state.run as RunState;
    if (run.ended) return run.won ? 0 : LOST;
    const seat = findSeat(state, state.host) as CrapsSeat;
    // A preparation lasts for one round, so the table is judged without it, and then given that round's share.
    const lasting = seat.loadout.preparations.length > 0 ? withoutPreparations(state, seat) : state;
    const outlook = this.outlook(lasting);
    const risk = 1 - BUSTS * Math.min(1, 2 * outlook.rescue) - (1 - BUSTS) * outlook.reprieve;
    let worth = 0;
    if (run.ante === ante) {
      let reach = this.reach(lasting, outlook);
      if (lasting !== state) {
        const share = Math.min(1, ROLLS_PER_ROUND / (LEVELLED_SHARE * rollsLeft(run, this.odds(lasting, true))));
        reach += share * (this.reach(state, this.prepared(state, outlook)) - reach);
      }
      const wealth = wealthOf(seat);
      const { max } = plannedLimits(termsOf(controller.table(state)).limits, run.target);
      const cushion = (wealth + outlook.rescue * run.target) / (max * Math.max(1, way.reserve / 2));
      worth =
        logChance((reach * boost) / Math.max(1, run.target - wealth), risk) + Math.log1p(-0.99 * Math.exp(-cushion));
    }
    return worth + way.foresight * this.laterWorth(lasting, outlook, boost, risk);
  }

  /** Says what each line makes in the present blind. A careful forecast measures that over more rolls than usual. */
  blind(state: TableState, outlook?: Outlook): Blind {
    const { controller, study, bets, seed } = this.view;
    const run = state.run as RunState;
    const terms = termsOf(controller.table(state));
    const limits = plannedLimits(terms.limits, run.target);
    const { pay } =
      this.isCareful && !outlook
        ? withoutFaults(changed(state, { seed }), (each) => new Rehearsal(controller, each, bets, PLANNING_ROLLS).pay())
        : { pay: (outlook ?? this.outlook(state)).now };
    const [first] = bets as [Bet];
    const scale = payScaleOf(changed(run, { betLevels: this.topLevel }), terms);
    const conditions = { pay, odds: this.odds(state, true), percent: scale.percent, limits };
    const wealth = wealthOf(findSeat(state, state.host) as CrapsSeat);
    const oddsShare = Math.min(1, (BEARABLE * wealth) / (6 * limits.max));
    const incomes = this.lines
      .filter((line) => !isBanned(terms.effects, line.bets[0] as Bet))
      .map((line) => incomeOf(line, conditions, oddsShare));
    const totals = this.view.way.patience > 0 ? study.ladder(run.ante) : [0];
    return { conditions, incomes, ladder: { totals, levels: run.betLevels, paidUpTo: scale.level(first) } };
  }

  /** Returns what the bettor can expect to win in the rest of this blind, after paying for levels. */
  private reach(state: TableState, outlook: Outlook): number {
    const run = state.run as RunState;
    const { conditions, incomes, ladder } = this.blind(state, outlook);
    const wealth = wealthOf(findSeat(state, state.host) as CrapsSeat);
    const most = Math.max(1, BEARABLE * (wealth + run.target / 10));
    const { max, centreMax } = conditions.limits;
    const limits = { ...conditions.limits, max: Math.min(max, most), centreMax: Math.min(centreMax, most / 4) };
    const rolls = LEVELLED_SHARE * rollsLeft(run, conditions.odds);
    return this.winnings(incomes, limits, ladder, rolls, run.ante) + outlook.cashPerRoll * rolls;
  }

  private winnings(incomes: readonly Income[], limits: Limits, ladder: Ladder, rolls: number, ante: number): number {
    const profits = this.profits.fill(0);
    for (let at = 0; at < incomes.length; at++) {
      const income = incomes[at] as Income;
      profits[at] = profitOf(income, limitOn(income.line, limits), ladder, rolls);
    }
    // Even with no edge at all, luck alone may bring in this much.
    return sumOfLargest(profits, breadthAt(this.view.way, ante)) + limits.max * Math.sqrt(rolls);
  }

  private laterWorth(state: TableState, outlook: Outlook, boost: number, risk: number): number {
    const { ante, controller, study, way } = this.view;
    const { settings } = controller.rules;
    const run = state.run as RunState;
    const last = Math.min(settings.run.lastAnte || Number.POSITIVE_INFINITY, ante + MOST_ANTES_AHEAD);
    if (last <= ante) return 0;
    const odds = this.odds(outlook.faces ? changed(state, { faces: outlook.faces }) : state, false);
    const from = [outlook, odds, run.betLevels, boost];
    if (this.lastLater?.from.every((part, at) => part === from[at])) return this.lastLater.worth;
    const conditions = { pay: outlook.later, odds, percent: FULL_PAY, limits: study.limits(ante + 1) };
    const incomes = this.lines.map((line) => incomeOf(line, conditions, 1));
    const rolls = (LEVELLED_SHARE * (outlook.sevenOuts || UNHURRIED)) / odds.sevenOuts;
    let worth = 0;
    for (let next = ante + 1; next <= last; next++) {
      const ahead = next - ante;
      const ladder = { totals: way.patience > 0 ? study.ladder(next) : [0], levels: run.betLevels, paidUpTo: 1e9 };
      const reach = this.winnings(incomes, study.limits(next), ladder, rolls, next) + outlook.cashPerRoll * rolls;
      const [cleared, target] = [study.target(next - 1), study.target(next)];
      const cash = ahead === 1 ? outlook.nextCash : outlook.laterCash;
      // The bot spends about half of what it has in each shop.
      const needed = Math.max(target / 50, target - cleared * (0.5 + cash));
      const margin = (Math.max(1, reach) * boost * outlook.power * EXPECTED_GROWTH ** ahead) / needed;
      worth += FADING ** (ahead - 1) * logChance(margin, risk);
    }
    this.lastLater = { from, worth };
    return worth;
  }

  /** Returns the odds of the dice, in this blind or in one with no boss. */
  private odds(state: TableState, isNow: boolean): DiceOdds {
    const { controller, study, bets } = this.view;
    const { faces, seats } = state;
    const benders: Owned[] = [];
    for (const seat of seats.toReversed()) {
      const muted = isNow ? mutedAt(controller.table(state), seat) : [];
      for (const item of inFoldOrder(seat.loadout)) {
        const { side, kind } = controller.content.product(item.id).def;
        if (side === "shooter" && !muted.includes(item.uid) && (isNow || kind !== "rule")) benders.push(item);
      }
    }
    if (this.isCareful) return study.odds(benders, faces);
    return remembered(this.dice, diceKey(benders, faces), () => study.roughOdds(bets, benders, faces));
  }

  /** Returns the outlook for the round in which some preparations are at work. */
  private prepared(state: TableState, usual: Outlook): Outlook {
    if (!this.isCareful) return this.outlook(state);
    const { controller, bets, seed } = this.view;
    const key = `prepared ${loadoutKey((findSeat(state, state.host) as CrapsSeat).loadout)}`;
    return remembered(this.outlooks, key, () => ({
      ...usual,
      now: withoutFaults(changed(state, { seed }), (each) => new Rehearsal(controller, each, bets, COMBINATIONS).pay())
        .pay,
    }));
  }

  private outlook(state: TableState): Outlook {
    const { controller, study, bets, seed, imagined } = this.view;
    const run = state.run as RunState;
    const seat = findSeat(state, state.host) as CrapsSeat;
    const key = `${run.ante} ${run.boss} ${loadoutKey(seat.loadout, this.isCareful)}`;
    let outlook = this.outlooks.get(key);
    if (!outlook) {
      outlook = this.isCareful
        ? withoutFaults(changed(state, { seed }), (each) =>
            new Rehearsal(controller, each, bets, COMBINATIONS).outlook(),
          )
        : study.roughOutlook(bets, seat.loadout, mutedAt(controller.table(state), seat), run.ante);
      this.outlooks.set(key, outlook);
      for (const id of outlook.gained) imagined.add(id);
    }
    return outlook;
  }
}

function withoutPreparations(state: TableState, { id, loadout }: CrapsSeat): TableState {
  return withSeat(state, id, { loadout: changed(loadout, { preparations: [] }) });
}
