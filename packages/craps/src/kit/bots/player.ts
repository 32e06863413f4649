import {
  type Action,
  type Choice,
  copyOf,
  type Draws,
  findSeat,
  inFoldOrder,
  type Json,
  type Move,
  possessions,
  sameJson,
  slotsFilled,
} from "@boxman/engine";
import {
  type Appraiser,
  attempt,
  type Bot,
  type BotSeat,
  type BotStart,
  highest,
  IMAGINED_SEEDS,
  imagineCore,
  imaginedSeed,
  type Mind,
  openMoves,
  Planner,
  type Play,
  QuickShopper,
  quietTurn,
  type Script,
  Shopper,
  seatScript,
} from "@boxman/engine/kit";
import type { Bet } from "../../bets/rule-book.ts";
import { type SkillInput, skillWindows } from "../../chips/skill.ts";
import { areFair } from "../../dice/faces.ts";
import { isTime } from "../../round/puck.ts";
import { storeQuotes } from "../../run/quotes.ts";
import { REROLL } from "../../run/shop.ts";
import type { CrapsRules } from "../../table/rules.ts";
import { type CrapsPublicState, type CrapsSeat, type RunState, type TableState, wealthOf } from "../../table/state.ts";
import type { CrapsView } from "../../table/view.ts";
import { aimAt, throwAt } from "./aim.ts";
import { APPRAISED_AT, Appraisal } from "./appraisal.ts";
import { Betting } from "./betting.ts";
import { type Forecast, MOST_ANTES_AHEAD, withoutBoss } from "./forecast.ts";
import type { Controller } from "./imagined-rolls.ts";
import { levelUp, THRIFT } from "./levelling.ts";
import { type CrapsMind, mindOf } from "./mind.ts";
import { Rungs } from "./rungs.ts";
import { Study } from "./study.ts";
import { breadthAt, type CrapsWay } from "./way.ts";

const SHOPPING = ["BUY_CHIP", "BUY_ITEM", "USE_ITEM", "SELL", "TABLE_ACTION"];
const LIKELY_TARGETS = 3;
/** Care is costly, so a careful bot thinks roughly once its slots are full and it has under about this chance of losing each ante. */
const SMALL_RISK = 0.15;

/**
 * A careful bot rehearses its whole loadout with each offer. A rough one imagines buying each, but combines what the
 * products do alone. A hasty one only looks up what each is worth.
 */
type Care = "careful" | "rough" | "hasty";

/** This is what the bot thinks with during one blind. */
interface Thought {
  readonly ante: number;
  readonly forecast: Forecast;
  readonly shopper: Shopper<TableState>;
}

/** Plays a craps run in one way. */
class Player implements Script<CrapsView> {
  private readonly way: CrapsWay;
  private readonly care: Care;
  private readonly controller: Controller;
  private readonly draws: Draws;
  private readonly seat: BotSeat<CrapsView>;
  private readonly gained = new Set<string>();
  private layout: number | undefined;
  private seed = imaginedSeed(0);
  private betting: Betting | undefined;
  /** The bets were planned for these products and this boss. */
  private plannedFor: Json[] = [];
  private aim: SkillInput | undefined;

  constructor(way: CrapsWay, care: Care, start: BotStart<CrapsRules>, seat: BotSeat<CrapsView>) {
    this.way = way;
    this.care = care;
    this.controller = start.controller as unknown as Controller;
    this.draws = start.draws;
    this.layout = start.plan;
    this.seat = seat;
  }

  plan(): number {
    return this.layout ?? 0;
  }

  imagined(): Iterable<string> {
    return this.gained;
  }

  private look(): CrapsPublicState {
    return this.seat.known().state as CrapsPublicState;
  }

  private readonly imagine = (): TableState => {
    const known = this.way.boss === "ignored" ? withoutBoss(this.look()) : this.look();
    const core = imagineCore(this.controller, known, this.seed);
    const state = core.faces && areFair(core.faces) ? Object.assign(core, { faces: undefined }) : core;
    if (state.seats.every(({ actions }) => !actions?.length)) return state;
    // What a product's button does is not public, so the product is asked again.
    const turn = quietTurn(this.controller, state);
    storeQuotes(turn);
    return turn.finish();
  };

  *play(): Play<Action> {
    const { seat } = this;
    let thought: Thought | undefined;
    for (let isNewRound = true; ; ) {
      const state = this.look();
      const run = state.run as RunState;
      const bettor = findSeat(state, state.host) as CrapsSeat;
      if (run.ended) return openMoves(seat, "CHOOSE")[0]?.action ?? { type: "LEAVE_TABLE" };
      if (this.way.bets === "build" && !bettor.loadout.core && !thought && bettor.choice && run.rolls === 0) {
        const cores = openMoves(seat, "CHOOSE");
        yield (cores[this.draws.below(cores.length)] as Move).action;
      } else if (thought?.ante !== run.ante) {
        thought = this.think(state);
        yield* this.takeStock(thought);
      } else if (state.seats.some(({ choice }) => choice)) {
        yield* thought.shopper.answer();
      } else if (state.puck.ending) {
        if (!(yield* attempt(seat, { type: "START_ROUND" }))) return { type: "LEAVE_TABLE" };
        isNewRound = true;
      } else if (isNewRound && bettor.holdings.items.length > 0) {
        isNewRound = false;
        if (this.care === "careful" || run.sevenOuts === 0) yield* thought.shopper.useItems();
      } else {
        isNewRound = false;
        if (!(yield* this.takeTurn(thought, state, bettor))) return { type: "LEAVE_TABLE" };
      }
    }
  }

  private think(state: CrapsPublicState): Thought {
    const { controller, way, care, gained: imagined } = this;
    const study = Study.of(controller, state);
    const { ante } = state.run as RunState;
    const player = state.host as string;
    this.seed = imaginedSeed(this.draws.below(IMAGINED_SEEDS));
    const studiedAt = care === "hasty" ? APPRAISED_AT : undefined;
    const mindFor = (bets: readonly Bet[], isCareful: boolean): CrapsMind =>
      mindOf({ controller, study, way, bets, ante, seed: this.seed, imagined, studiedAt }, player, isCareful);
    const layouts = study.layouts(way.bets);
    this.layout ??= layouts.length > 1 ? this.bestLayout(layouts.map((bets) => mindFor(bets, false))) : 0;
    const layout = layouts[this.layout];
    const { loadout } = findSeat(state, player) as CrapsSeat;
    const appraisal = Appraisal.of(controller, study, way, loadout.core?.id, layout);
    const blindsAhead = Math.min(MOST_ANTES_AHEAD, study.lastAnte - ante);
    const needsCare = (): boolean =>
      slotsFilled(controller.content, loadout.slots) < loadout.capacity ||
      mindFor(appraisal.bets, false).rough.worth(this.imagine()) < -SMALL_RISK * (1 + way.foresight * blindsAhead);
    const mind: CrapsMind = Object.assign(mindFor(appraisal.bets, care === "careful" && needsCare()), {
      likely: ({ target }: Choice) =>
        target === "bet" ? this.plannedBets(mind.rough, this.look()).rungs.favourites(LIKELY_TARGETS) : [],
    });
    const shopper =
      care === "hasty"
        ? new QuickShopper(mind, this.seat, this.imagine, this.appraiser(appraisal, blindsAhead))
        : new Shopper(mind, this.seat, this.imagine);
    return { ante, forecast: mind.careful ?? mind.rough, shopper };
  }

  private appraiser(appraisal: Appraisal, blindsAhead: number): Appraiser {
    return {
      worth: (id) => {
        const { worth, gained } = appraisal.of(id);
        for (const each of gained) this.gained.add(each);
        return worth;
      },
      cost: (seat, id = REROLL) => {
        const wealth = wealthOf(seat as CrapsSeat);
        const left = Math.max(0, 1 - ((seat as CrapsSeat).prices[id] ?? 0) / wealth);
        return (-THRIFT * Math.log(left)) / (1 + this.way.foresight * blindsAhead);
      },
    };
  }

  /** Picks the set of bets that does best with its best core. */
  private bestLayout(minds: readonly Mind<TableState>[]): number {
    const state = this.imagine();
    const cores = openMoves(this.seat, "CHOOSE");
    const best = highest(minds, (mind) => {
      const verdicts = new Planner(mind, state).weigh(cores.map(({ action }) => action));
      return mind.rough.worth(state) + Math.max(0, ...Array.from(verdicts.values(), ({ gain }) => gain));
    });
    return minds.indexOf(best as Mind<TableState>);
  }

  /** Does what a new blind calls for. */
  private *takeStock({ shopper }: Thought): Play {
    this.betting = undefined;
    yield* shopper.answer();
    // A boss may silence a slot, and what is bought depends on which product that costs.
    if (this.look().run?.boss) yield* shopper.reorder();
    const before = this.productsKey(this.look());
    yield* shopper.shop(SHOPPING, this.way);
    if (!sameJson(this.productsKey(this.look()), before)) yield* shopper.reorder();
  }

  /** Returns a list that is the same for as long as the boss, the dice and the order of the products are. */
  private productsKey({ seats, run, faces }: CrapsPublicState): Json[] {
    const key: Json[] = [run?.boss ?? null, faces as Json];
    for (const { loadout } of seats) for (const { uid } of inFoldOrder(loadout)) key.push(uid);
    return key;
  }

  private plannedBets(forecast: Forecast, known: CrapsPublicState): Betting {
    const key = this.productsKey(known);
    if (this.betting && sameJson(key, this.plannedFor)) return this.betting;
    const { content } = this.controller;
    const state = this.imagine();
    const run = state.run as RunState;
    const windows = state.seats.flatMap(possessions).flatMap(({ id }) => skillWindows(content.product(id)));
    this.aim = windows.length > 0 ? aimAt(windows) : undefined;
    this.plannedFor = key;
    const rungs = new Rungs(forecast.blind(state), breadthAt(this.way, run.ante));
    this.betting = new Betting(this.way, Study.of(this.controller, state), rungs);
    return this.betting;
  }

  /** Levels, bets and rolls once. Says whether it could. */
  private *takeTurn({ forecast, shopper, ante }: Thought, seen: CrapsPublicState, seated: CrapsSeat): Play<boolean> {
    const { seat } = this;
    const betting = this.plannedBets(forecast, seen);
    let [state, bettor] = [seen, seated];
    betting.rungs.refresh(state.run as RunState, wealthOf(bettor));
    if (yield* levelUp(seat, betting, state.run as RunState, bettor)) {
      state = this.look();
      bettor = findSeat(state, state.host) as CrapsSeat;
    }
    const { target } = state.run as RunState;
    if (wealthOf(bettor) >= target && this.canCashIn(state, bettor, target))
      if (yield* attempt(seat, { type: "CLEAR_BETS" })) return true;
    if (!isTime("come-out", state.puck) && state.seats.some(({ actions }) => actions?.length)) {
      if (yield* shopper.pressButtons()) return true;
    }
    yield* betting.bet(seat, state, bettor);
    for (;;) {
      const [roll] = seat.moves(["ROLL"]);
      if (roll?.enabled) {
        yield this.aim ? copyOf(roll.action, { skillInput: throwAt(this.aim, this.draws) }) : roll.action;
        return true;
      }
      // A product may have answered a bet with a question, or with the rest of the target.
      if (seat.moves(["CHOOSE"]).length > 0 || this.look().run?.ante !== ante) return true;
      if (!(yield* betting.betAnyway(seat, wealthOf(bettor)))) return false;
    }
  }

  /** Only the bankroll counts towards the target, so the bets come down when that would reach it. */
  private canCashIn(state: CrapsPublicState, { positions, ledger }: CrapsSeat, target: number): boolean {
    const { book } = Study.of(this.controller, state);
    const movable = positions.filter(({ betId }) => isTime(book.bet(betId).takenDown, state.puck));
    return movable.reduce((sum, { stake }) => sum + stake, ledger.balance) >= target;
  }
}

export function player(about: string, way: CrapsWay, care: Care): Bot<CrapsRules, CrapsView> {
  return { about, sit: (start) => seatScript((seat) => new Player(way, care, start, seat)) };
}
