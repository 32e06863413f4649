import { copyOf, findSeat, inFoldOrder, mutedAt, type Owned } from "@boxman/engine";
import { type Judge, loadoutKey, logChance, remembered, withSeat } from "@boxman/engine/kit";
import type { Bet } from "../../bets/rule-book.ts";
import type { Faces } from "../../dice/faces.ts";
import { sevenOutsLeft } from "../../run/run-state.ts";
import { isBanned, payScaleOf, termsOf } from "../../run/terms.ts";
import { type CrapsPublicState, type CrapsSeat, type RunState, type TableState, wealthOf } from "../../table/state.ts";
import type { DiceOdds } from "./dice-odds.ts";
import type { Controller } from "./imagined-rolls.ts";
import { incomeOf, type Line } from "./income.ts";
import { type Blind, planOf } from "./plan.ts";
import { type Outlook, plannedLimits } from "./rehearsal.ts";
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
  /** If this is given, products are taken to do in every ante what they do in this one, which saves studying them again. */
  readonly studiedAt?: number | undefined;
}

/** This is how the present blind stands. */
export interface PresentBlind extends Blind {
  readonly odds: DiceOdds;
  /** A player who is on course can afford bets of this size. */
  readonly usualBet: number;
  /** The products pay as forecast only while each of the lines has a stake. */
  readonly needsEveryLine: boolean;
}

export interface Prognosis extends Outlook {
  /** If this is given, the outlook holds only while these lines are played, and no others. */
  readonly only?: readonly Line[] | undefined;
}

/** Levels are bought as the winnings come in, so on average they are in play for only this share of a blind. */
const LEVELLED_SHARE = 0.55;
/** Where seven-outs are not limited, a bot paces itself as if it had this many. */
const UNHURRIED = 10;
const ROLLS_PER_ROUND = 3.4;
export const MOST_ANTES_AHEAD = 4;
/** The blinds after the next count for this much, since their products may have been replaced. */
const FADING = 0.65;
/** The products that the bot has yet to buy are expected to multiply its winnings by this much with each ante. */
const EXPECTED_GROWTH = 1.3;
/** About this share of lost runs go bust, and the rest run out of seven-outs. */
const BUSTS = 0.25;
const LOST = -1e6;

const FULL_PAY = (): number => 100;

export function rollsLeft(run: RunState, odds: DiceOdds): number {
  return (sevenOutsLeft(run) ?? UNHURRIED) / odds.sevenOuts;
}

/** Returns the wealth that a player has on the way from their own to a target, as a mean over the rolls that it takes. */
export function typicalWealth(wealth: number, target: number): number {
  const from = Math.max(1, wealth);
  return from >= target ? from : (target - from) / Math.log(target / from);
}

/**
 * Judges a table by the chance of clearing its blind and the next few. Its worth is the logarithm of that chance. It is
 * quick, because it combines what each product was once seen to do alone.
 */
export class Forecast implements Judge<TableState> {
  protected readonly view: Viewpoint;
  protected readonly lines: readonly Line[];
  protected readonly breadth: number;
  /** Where levels are plentiful every bet can have them, so nothing is gained by keeping to one build. */
  private readonly mixing: number;
  /** How high a bet with this level is paid shows whether a boss caps the levels. */
  private readonly topLevel: RunState["betLevels"];
  private readonly outlooks = new Map<string, Outlook>();
  private readonly dice = new Map<string, DiceOdds>();
  /** What is said of the later blinds changes only with the products, the dice and the levels. */
  private lastLater: { readonly from: readonly unknown[]; readonly worth: number } | undefined;

  constructor(view: Viewpoint) {
    this.view = view;
    this.lines = view.study.lines(view.bets);
    this.breadth = breadthAt(view.way, view.ante);
    this.mixing = Number.isFinite(view.study.levelsLeft()) ? view.way.mixing : 1;
    this.topLevel = { [view.bets[0]?.level ?? ""]: 1e9 };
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
        reach += share * (this.reach(state, this.prepared(state, lasting)) - reach);
      }
      const wealth = wealthOf(seat);
      const { max } = plannedLimits(termsOf(controller.table(state)).limits, run.target);
      const cushion = (wealth + outlook.rescue * run.target) / (max * Math.max(1, way.reserve / 2));
      worth =
        logChance((reach * boost) / Math.max(1, run.target - wealth), risk) + Math.log1p(-0.99 * Math.exp(-cushion));
    }
    return worth + way.foresight * this.laterWorth(lasting, outlook, boost, risk);
  }

  /** Says what each line makes in the present blind. */
  blind(state: TableState, outlook: Prognosis = this.outlook(state)): PresentBlind {
    const { controller, study, bets, way } = this.view;
    const run = state.run as RunState;
    const terms = termsOf(controller.table(state));
    const { limits } = terms;
    const scale = payScaleOf(copyOf(run, { betLevels: this.topLevel }), terms);
    const odds = this.odds(state, true);
    const conditions = { pay: outlook.now, odds, percent: scale.percent, oddsPercent: limits.odds };
    const incomes = (outlook.only ?? this.lines)
      .filter((line) => !isBanned(terms.effects, line.bets[0] as Bet))
      .map((line) => incomeOf(line, conditions));
    const totals = way.patience > 0 ? study.ladder(run.ante) : [0];
    return {
      incomes,
      limits,
      mostBets: study.mostBets,
      mixing: outlook.only ? 1 : this.mixing,
      ladder: { totals, levels: run.betLevels, paidUpTo: scale.level(bets[0] as Bet), left: study.levelsLeft(run) },
      rolls: LEVELLED_SHARE * rollsLeft(run, odds),
      wealth: typicalWealth(wealthOf(findSeat(state, state.host) as CrapsSeat), run.target),
      odds,
      usualBet: plannedLimits(limits, run.target).max,
      needsEveryLine: outlook.only !== undefined,
    };
  }

  outlook(state: TableState): Prognosis {
    const { controller, study, bets, imagined, studiedAt } = this.view;
    const run = state.run as RunState;
    const seat = findSeat(state, state.host) as CrapsSeat;
    return remembered(this.outlooks, `${run.ante} ${run.boss} ${loadoutKey(seat.loadout, false)}`, () => {
      const muted = mutedAt(controller.table(state), seat);
      const outlook = study.roughOutlook(bets, seat.loadout, muted, studiedAt ?? run.ante);
      for (const id of outlook.gained) imagined.add(id);
      return outlook;
    });
  }

  /** Returns what the bettor can expect to win in the rest of this blind, after paying for levels. */
  protected reach(state: TableState, outlook: Prognosis): number {
    return winningsIn(this.blind(state, outlook), outlook, this.breadth);
  }

  /** Returns the outlook for the round in which some preparations are at work. */
  protected prepared(state: TableState, _lasting: TableState): Prognosis {
    return this.outlook(state);
  }

  protected diceOdds(benders: readonly Owned[], faces: Faces | undefined): DiceOdds {
    const { study, bets } = this.view;
    return remembered(this.dice, diceKey(benders, faces), () => study.roughOdds(bets, benders, faces));
  }

  private laterWorth(state: TableState, outlook: Prognosis, boost: number, risk: number): number {
    const { ante, study, way } = this.view;
    const run = state.run as RunState;
    const blinds = Math.min(MOST_ANTES_AHEAD, study.lastAnte - ante);
    if (blinds <= 0) return 0;
    const odds = this.odds(outlook.faces ? copyOf(state, { faces: outlook.faces }) : state, false);
    const from = [outlook, odds, run.betLevels, boost];
    if (this.lastLater?.from.every((part, at) => part === from[at])) return this.lastLater.worth;
    const conditions = { pay: outlook.later, odds, percent: FULL_PAY, oddsPercent: 100 };
    const incomes = (outlook.only ?? this.lines).map((line) => incomeOf(line, conditions));
    const rolls = (LEVELLED_SHARE * (outlook.sevenOuts || UNHURRIED)) / odds.sevenOuts;
    const worthOf = (ahead: number): number => {
      const next = ante + ahead;
      const totals = way.patience > 0 ? study.ladder(next) : [0];
      const ladder = { totals, levels: run.betLevels, paidUpTo: 1e9, left: ahead * study.levelsLeft() };
      const target = study.target(next);
      // The bot spends about half of what it has in each shop.
      const start = study.target(next - 1) * (0.5 + (ahead === 1 ? outlook.nextCash : outlook.laterCash));
      const blind = {
        incomes,
        limits: study.limits(next),
        mostBets: study.mostBets,
        mixing: this.mixing,
        ladder,
        rolls,
        wealth: typicalWealth(start, target),
      };
      const reach = Math.max(1, winningsIn(blind, outlook, breadthAt(way, next)));
      const needed = Math.max(target / 50, target - start);
      return logChance((reach * boost * outlook.power * EXPECTED_GROWTH ** ahead) / needed, risk);
    };
    // One of the blinds after the next stands for them all.
    const worth = worthOf(1) + (blinds > 1 ? (blinds - 1) * FADING * worthOf(Math.ceil(blinds / 2) + 1) : 0);
    this.lastLater = { from, worth };
    return worth;
  }

  /** Returns the odds of the dice, in this blind or in one with no boss. */
  private odds(state: TableState, isNow: boolean): DiceOdds {
    const { controller } = this.view;
    const { faces, seats } = state;
    const benders: Owned[] = [];
    for (const seat of seats.toReversed()) {
      const muted = isNow ? mutedAt(controller.table(state), seat) : [];
      for (const item of inFoldOrder(seat.loadout)) {
        const { side, kind } = controller.content.product(item.id).def;
        if (side === "shooter" && !muted.includes(item.uid) && (isNow || kind !== "rule")) benders.push(item);
      }
    }
    return this.diceOdds(benders, faces);
  }
}

function winningsIn(blind: Blind, { cashPerRoll }: Outlook, breadth: number): number {
  const { limits, wealth, rolls } = blind;
  // Even with no edge at all, luck alone may bring in this much.
  const luck = Math.min(limits.max, wealth / 10) * Math.sqrt(rolls);
  return planOf(blind, breadth).winnings + luck + cashPerRoll * rolls;
}

function withoutPreparations(state: TableState, { id, loadout }: CrapsSeat): TableState {
  return withSeat(state, id, { loadout: copyOf(loadout, { preparations: [] }) });
}

export function withoutBoss<S extends CrapsPublicState>(state: S): S {
  const seats = state.seats.map((seat) => copyOf(seat, { loadout: copyOf(seat.loadout, { rules: [] }) }));
  return copyOf<CrapsPublicState>(state, {
    seats,
    run: copyOf(state.run as RunState, { boss: null, nextBoss: null }),
  }) as S;
}
