import type { Action, Draws, Owned, Seat, SeatState } from "@boxman/engine";
import {
  ALL_OUT,
  type Bot,
  type BotSeat,
  type BotStart,
  highest,
  IMAGINED_SEEDS,
  imaginedSeed,
  loadoutKey,
  type Mind,
  openMoves,
  type Play,
  type Script,
  Shopper,
  seatScript,
} from "@boxman/engine/kit";
import { activeHand, type PublicRound } from "../../round/hand.ts";
import type { BlackjackRules } from "../../rules.ts";
import { netAssets } from "../../run/assets.ts";
import { stageOf } from "../../run/stages.ts";
import { type BlackjackPublicState, type BlackjackState, liveRound, playerSeat } from "../../state.ts";
import type { Revealed } from "../../table/public-state.ts";
import type { BlackjackView } from "../../view.ts";
import { bankAction } from "./banking.ts";
import { betNear } from "./basic.ts";
import { fortuneBet, raceBet } from "./bets.ts";
import { Forecast } from "./forecast.ts";
import { type Controller, imagineTable, isInTrouble, type SeenCards, sightOf } from "./imagined-hands.ts";
import { isForShop, isMomentFor, knowsUse, withTargets } from "./items.ts";
import { Lookahead } from "./lookahead.ts";
import { bestPlay, type Sight } from "./solver.ts";
import { raceOdds } from "./stage-forecast.ts";
import { StageShopper } from "./stage-shopper.ts";
import { Study } from "./study.ts";
import type { BlackjackWay } from "./way.ts";

const SHOPPING = ["BUY_ITEM", "USE_ITEM", "SELL"];
/** A fresh shelf comes with every round anyway, so a reroll only brings it forward. */
const REROLL_HOPE = 1.01;
/** A stage's only shop is worth more of a search. */
const STAGE_REROLL_HOPE = 1.06;
/** In a race to a target, a bot doubles and splits only if a second stake offers at least these odds. */
const LEAST_SECOND_ODDS = 0.6;
const SAMPLES = 8;
/** A quick bot expects this many stakes from a consumable whose tags it knows. */
const TAGGED_WORTH = 0.5;
/** A consumable is used once it would add this share of what it adds at a good moment. */
const GOOD_ENOUGH = 0.7;
const RECKLESS_ODDS = 20;
/** In a race to a target, cards that have been seen raise or lower a stake this many times. */
const SEEN_RAISE = 1.5;

/** This is what the bot thinks with during one stage. */
interface Thought {
  readonly stage: number;
  readonly forecast: Forecast;
  readonly mind: Mind<BlackjackState>;
  readonly shopper: Shopper<BlackjackState>;
  /** Where a run has this, it takes over the buying and the picking. */
  readonly quickShopper: StageShopper | undefined;
}

/** Plays a blackjack run in one way. */
class Player implements Script<BlackjackView> {
  private readonly way: BlackjackWay;
  private readonly isCareful: boolean;
  private readonly controller: Controller;
  private readonly study: Study;
  private readonly draws: Draws;
  private readonly seat: BotSeat<BlackjackView>;
  private readonly gained = new Set<string>();
  private seed = imaginedSeed(0);
  private orderedFor = "";
  private odds = 1;
  private mayRaise = true;

  constructor(way: BlackjackWay, isCareful: boolean, start: BotStart<BlackjackRules>, seat: BotSeat<BlackjackView>) {
    this.way = way;
    this.isCareful = isCareful;
    this.controller = start.controller as unknown as Controller;
    this.study = Study.of(this.controller);
    this.draws = start.draws;
    this.seat = seat;
  }

  imagined(): Iterable<string> {
    return this.gained;
  }

  private readonly imagine = (): BlackjackState => imagineTable(this.controller, this.seat.known(), this.seed);

  *play(): Play<Action> {
    let thought: Thought | undefined;
    for (let shopped = -1; ; ) {
      const known = this.seat.known();
      const state = known.state as BlackjackPublicState;
      if (state.run?.ended) return { type: "LEAVE_TABLE" };
      const stage = stageOf(this.controller.table(state));
      if (thought?.stage !== stage) thought = this.think(state, stage);
      const round = liveRound(state);
      const [cashOut] = round || state.run?.stage ? [] : openMoves(this.seat, "CASH_OUT");
      if (playerSeat(state)?.choice) yield* this.answer(thought);
      else if (round) yield this.playHand(known, round);
      else if (cashOut) yield cashOut.action;
      else if (shopped < state.played && !state.shop.closed) {
        shopped = state.played;
        yield* this.shop(thought);
      } else yield this.beginRound(thought, known);
    }
  }

  private think({ host, run }: BlackjackPublicState, stage: number): Thought {
    const { controller, study, way, gained: imagined } = this;
    this.seed = imaginedSeed(this.draws.below(IMAGINED_SEEDS));
    const view = {
      controller,
      study,
      way,
      seed: this.seed,
      imagined,
      itemWorth: (id: string) => way.items * this.itemWorth(id),
    };
    const rough = new Forecast(view, false);
    // Rehearsing whole loadouts for every offer of a large shop would take over a second a run.
    const careful = this.isCareful && !run?.stage ? new Forecast(view, true) : undefined;
    const mind = {
      controller,
      player: host as string,
      rough,
      careful,
      keepsItems: true,
      rerollHope: controller.rules.settings.shop.perStage ? STAGE_REROLL_HOPE : REROLL_HOPE,
      imagined,
      missed: new Map(),
    };
    const shopper = new Shopper(mind, this.seat, this.imagine);
    const quickShopper = run?.stage ? new StageShopper(mind, this.seat, this.imagine) : undefined;
    return { stage, forecast: careful ?? rough, mind, shopper, quickShopper };
  }

  private itemWorth(id: string): number {
    const { def } = this.controller.content.product(id);
    if (isForShop(def)) return 0;
    if (this.isCareful) return this.study.itemWorth(id, this.gained);
    return knowsUse(def) ? TAGGED_WORTH : 0;
  }

  private *answer({ shopper, quickShopper }: Thought): Play {
    while (this.seat.moves(["CHOOSE"]).length > 0) {
      if (!quickShopper || !(yield* quickShopper.pick())) yield* shopper.answer();
    }
  }

  private *shop(thought: Thought): Play {
    const { shopper, quickShopper } = thought;
    yield* quickShopper ? quickShopper.shop(this.way, () => this.answer(thought)) : shopper.shop(SHOPPING, this.way);
    const state = this.seat.known().state as BlackjackPublicState;
    const key = `${state.house.map(({ id }) => id)} ${loadoutKey((playerSeat(state) as Seat).loadout, false)}`;
    if (key !== this.orderedFor) yield* shopper.reorder();
    this.orderedFor = key;
  }

  /** Returns the next thing to do before the deal, which is in the end to bet. */
  private beginRound({ forecast }: Thought, known: SeatState): Action {
    const { way, controller } = this;
    const state = imagineTable(controller, known, this.seed);
    const { balance } = (playerSeat(state) as Seat).ledger;
    const outlook = forecast.thisRound(state);
    const [withdrawal] = balance === 0 ? openMoves(this.seat, "CLOSE_POSITION") : [];
    const table = controller.table(state);
    const { stake, odds, isLarge } = state.run?.stage
      ? raceBet(table, way, raceOdds(outlook, this.study.solo("")))
      : fortuneBet(
          table,
          way,
          outlook,
          () => forecast.future(state, forecast.outlook(state), netAssets(state)).fortune,
        );
    this.mayRaise = way.hands !== "adapted" || !state.run?.stage || odds >= LEAST_SECOND_ODDS;
    const adapted = state.run?.stage ? Math.max(1, odds) : odds;
    this.odds = { basic: 1, adapted, reckless: RECKLESS_ODDS }[way.hands];
    const [button] = state.quotes.actions.some(({ cost }) => cost === 0) ? openMoves(this.seat, "TABLE_ACTION") : [];
    return (
      withdrawal?.action ??
      button?.action ??
      bankAction(table, this.seat, way, this.study, outlook) ??
      (isLarge && state.shoe.known === 0 ? this.useItem(known, stake) : undefined) ??
      betNear(this.seat, way.boldness === ALL_OUT ? stake : (this.seenCardsFavour(state, stake) ?? stake))
    );
  }

  /** If the player has seen or stacked the cards to come, this returns a larger or a smaller stake, by how they would fall. */
  private seenCardsFavour(state: BlackjackState, stake: number): number | undefined {
    if (state.shoe.known === 0 && (playerSeat(state) as Seat).loadout.preparations.length === 0) return undefined;
    const gain = this.lookahead(this.seat.known(), stake).roundGain();
    const half = Math.ceil((playerSeat(state) as Seat).ledger.balance / 2);
    if (!state.run?.stage) return gain > 0 ? half : 0;
    return gain > 0 ? Math.max(stake, Math.min(half, SEEN_RAISE * stake)) : stake / SEEN_RAISE;
  }

  private playHand(known: SeatState, round: PublicRound): Action {
    const state = known.state as BlackjackPublicState;
    const { dealer, upcoming } = known.revealed as Revealed;
    const seen: SeenCards = [dealer.cards[0], dealer.glimpsed, upcoming[0]];
    const { stake } = activeHand(round);
    const canPay = (playerSeat(state) as Seat).ledger.balance >= stake;
    const sight = sightOf(this.controller.table(state), round, seen, state.quotes, canPay && this.mayRaise);
    if (round.phase === "insurance") return { type: canPay && sight.hole === 10 ? "INSURE" : "DECLINE_INSURANCE" };
    const [button] = state.quotes.actions.length > 0 && isInTrouble(round) ? openMoves(this.seat, "TABLE_ACTION") : [];
    return (
      button?.action ??
      this.useItem(known, stake, sight) ?? { type: round.phase === "busted" ? "STAND" : bestPlay(sight, this.odds) }
    );
  }

  private lookahead(known: SeatState, stake: number): Lookahead {
    const { controller, seed, draws } = this;
    const first = draws.below(256) * SAMPLES;
    const tables = Array.from({ length: SAMPLES }, (_, sample) =>
      imagineTable(controller, known, seed, first + sample),
    );
    return new Lookahead(controller, tables, stake, this.odds, this.gained);
  }

  /** Returns the use of a consumable whose moment has come. */
  private useItem(known: SeatState, stake: number, sight?: Sight): Action | undefined {
    const state = known.state as BlackjackPublicState;
    const { items } = (playerSeat(state) as Seat).holdings;
    const { content } = this.controller;
    const moves = items.length > 0 ? openMoves(this.seat, "USE_ITEM") : [];
    const usable = items.filter(
      ({ id, uid }) => !isForShop(content.product(id).def) && moves.some(({ action }) => action.uid === uid),
    );
    if (usable.length === 0) return undefined;
    const round = liveRound(state);
    if (!this.isCareful) {
      const item = usable.find(({ id }) => isMomentFor(content.product(id).def, round, sight));
      const move = item && moves.find(({ action }) => action.uid === item.uid);
      return item && move && withTargets(move.action, content.product(item.id).def, round);
    }
    // Few consumables matter to a hand that has drawn and is not in trouble, and looking ahead is costly.
    if (round && activeHand(round).cards.length > 2 && !isInTrouble(round)) return undefined;
    const isLikely = ({ id }: Owned): boolean => {
      const { def } = content.product(id);
      return !state.run?.stage || !knowsUse(def) || isMomentFor(def, round, sight);
    };
    const likely = usable.filter(isLikely);
    if (likely.length === 0) return undefined;
    const lookahead = this.lookahead(known, stake);
    const uses = likely.flatMap((item) => {
      const use = lookahead.bestUse(item);
      const wanted = GOOD_ENOUGH * this.itemWorth(item.id) * stake * Math.sqrt(this.odds);
      return use && use.gain > Math.max(0, wanted) ? use : [];
    });
    return highest(uses, ({ gain }) => gain)?.action;
  }
}

export function player(about: string, way: BlackjackWay, isCareful: boolean): Bot<BlackjackRules, BlackjackView> {
  return { about, sit: (start) => seatScript((seat) => new Player(way, isCareful, start, seat)) };
}
