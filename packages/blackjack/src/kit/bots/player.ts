import type { Action, Draws, Seat, SeatState } from "@boxman/engine";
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
import { limitsOf, stageOf } from "../../run/stages.ts";
import { type BlackjackPublicState, type BlackjackState, liveRound, playerSeat } from "../../state.ts";
import type { Revealed } from "../../table/public-state.ts";
import type { BlackjackView } from "../../view.ts";
import { betNear } from "./basic.ts";
import { Forecast, kellyShare, oddsOf } from "./forecast.ts";
import { type Controller, imagineTable, isInTrouble, type SeenCards, sightOf } from "./imagined-hands.ts";
import { isMomentFor, knowsUse, withTargets } from "./items.ts";
import { Lookahead } from "./lookahead.ts";
import type { Takings } from "./rehearsal.ts";
import { bestPlay, type Sight } from "./solver.ts";
import { Study } from "./study.ts";
import type { BlackjackWay } from "./way.ts";

const SHOPPING = ["BUY_ITEM", "USE_ITEM", "SELL"];
/** A hand is played as if this many more stakes were at risk. */
const CAUTION = 0.5;
/** A fresh shelf comes with every round anyway, so a reroll only brings it forward. */
const REROLL_HOPE = 1.01;
const SAMPLES = 8;
/** A quick bot expects this many stakes from a consumable whose tags it knows. */
const TAGGED_WORTH = 0.5;
/** A consumable is used once it would add this share of what it adds at a good moment. */
const GOOD_ENOUGH = 0.7;
const RECKLESS_ODDS = 20;
const BETS_KEPT_FROM_THE_BANK = 8;

/** This is what the bot thinks with during one stage. */
interface Thought {
  readonly stage: number;
  readonly forecast: Forecast;
  readonly mind: Mind<BlackjackState>;
  readonly shopper: Shopper<BlackjackState>;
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
      const [cashOut] = round ? [] : openMoves(this.seat, "CASH_OUT");
      if (playerSeat(state)?.choice) yield* thought.shopper.answer();
      else if (round) yield this.playHand(known, round);
      else if (cashOut) yield cashOut.action;
      else if (shopped < state.played) {
        shopped = state.played;
        yield* this.shop(thought);
      } else yield this.beginRound(thought, known);
    }
  }

  private think({ host }: BlackjackPublicState, stage: number): Thought {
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
    const careful = this.isCareful ? new Forecast(view, true) : undefined;
    const mind = {
      controller,
      player: host as string,
      rough,
      careful,
      keepsItems: true,
      rerollHope: REROLL_HOPE,
      imagined,
      missed: new Map(),
    };
    return { stage, forecast: careful ?? rough, mind, shopper: new Shopper(mind, this.seat, this.imagine) };
  }

  private itemWorth(id: string): number {
    if (this.isCareful) return this.study.itemWorth(id, this.gained);
    return knowsUse(this.controller.content.product(id).def) ? TAGGED_WORTH : 0;
  }

  private *shop({ shopper }: Thought): Play {
    yield* shopper.shop(SHOPPING, this.way);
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
    const stake = this.stake(forecast, state, outlook);
    // A larger stake is worth less than its mean to a thin bankroll, so that doubles and splits less.
    const caution = Math.max(0, balance - CAUTION * stake) / (balance + CAUTION * stake * oddsOf(outlook) + 1);
    this.odds = {
      basic: 1,
      adapted: Math.max(Math.min(1, oddsOf(outlook)), oddsOf(outlook) * caution),
      reckless: RECKLESS_ODDS,
    }[way.hands];
    const isWorthAiding = stake * 2 >= limitsOf(controller.table(state)).maximum && state.shoe.known === 0;
    return (
      withdrawal?.action ??
      this.bank(state, outlook) ??
      (isWorthAiding ? this.useItem(known, stake) : undefined) ??
      betNear(this.seat, this.seenCardsFavour(state) ?? stake)
    );
  }

  private stake(forecast: Forecast, state: BlackjackState, outlook: Takings): number {
    const { controller, way } = this;
    const { run, goals } = controller.rules.settings;
    const { minimum, maximum } = limitsOf(controller.table(state));
    const { balance } = (playerSeat(state) as Seat).ledger;
    if (way.boldness === ALL_OUT) return maximum;
    const assets = netAssets(state);
    const goal = run.goal === "fortune" ? goals.fortune.target : 0;
    // A player who cannot expect to reach the goal has more to fear from the last round than from bust.
    const lateness =
      state.played * 2 > run.rounds ? goal / forecast.future(state, forecast.outlook(state), assets).fortune : 0;
    const share =
      way.boldness *
      Math.max(1, Math.min(8, 3 * lateness)) *
      Math.max(lateness > 1 ? 0.1 : 0, kellyShare(outlook.won, outlook.lost));
    const isHome = goal > 0 && assets >= goal;
    return isHome ? minimum : Math.max(minimum, Math.min(maximum, balance / 2, balance * share));
  }

  /** If the player has seen or stacked the cards to come, this returns the most or the least, by how they would fall. */
  private seenCardsFavour(state: BlackjackState): number | undefined {
    if (state.shoe.known === 0 && (playerSeat(state) as Seat).loadout.preparations.length === 0) return undefined;
    const gain = this.lookahead(this.seat.known()).roundGain();
    return gain > 0 ? Math.ceil((playerSeat(state) as Seat).ledger.balance / 2) : 0;
  }

  private bank(state: BlackjackState, { won, lost }: Takings): Action | undefined {
    const { controller, way, study } = this;
    if (way.bank === "none") return undefined;
    const { maximum } = limitsOf(controller.table(state));
    const { balance } = (playerSeat(state) as Seat).ledger;
    const spare = balance - BETS_KEPT_FROM_THE_BANK * maximum;
    const isShort = way.bank !== "invests" && balance < 2 * maximum && won > 1.3 * lost;
    if (!isShort && (way.bank === "borrows" || spare <= 0)) return undefined;
    for (const { action, range } of openMoves(this.seat, "OPEN_POSITION")) {
      const { id, def } = controller.content.product(String(action.productId));
      const wanted =
        def.side === "loan" ? (isShort ? 3 * maximum : 0) : !isShort && study.returnOn(id) > 0.02 ? spare : 0;
      if (range && wanted >= range.min) return { ...action, amount: Math.min(range.max, wanted) };
    }
    return undefined;
  }

  private playHand(known: SeatState, round: PublicRound): Action {
    const state = known.state as BlackjackPublicState;
    const { dealer, upcoming } = known.revealed as Revealed;
    const seen: SeenCards = [dealer.cards[0], dealer.glimpsed, upcoming[0]];
    const { stake } = activeHand(round);
    const canPay = (playerSeat(state) as Seat).ledger.balance >= stake;
    const sight = sightOf(this.controller.table(state), round, seen, state.quotes, canPay);
    if (round.phase === "insurance") return { type: canPay && sight.hole === 10 ? "INSURE" : "DECLINE_INSURANCE" };
    const [button] = state.quotes.actions.length > 0 && isInTrouble(round) ? openMoves(this.seat, "TABLE_ACTION") : [];
    return (
      button?.action ??
      this.useItem(known, stake, sight) ?? { type: round.phase === "busted" ? "STAND" : bestPlay(sight, this.odds) }
    );
  }

  private lookahead(known: SeatState): Lookahead {
    const { controller, seed, draws } = this;
    const first = draws.below(256) * SAMPLES;
    const tables = Array.from({ length: SAMPLES }, (_, sample) =>
      imagineTable(controller, known, seed, first + sample),
    );
    return new Lookahead(controller, tables, this.odds, this.gained);
  }

  /** Returns the use of a consumable whose moment has come. */
  private useItem(known: SeatState, stake: number, sight?: Sight): Action | undefined {
    const state = known.state as BlackjackPublicState;
    const { items } = (playerSeat(state) as Seat).holdings;
    const moves = items.length > 0 ? openMoves(this.seat, "USE_ITEM") : [];
    const usable = items.filter(({ uid }) => moves.some(({ action }) => action.uid === uid));
    if (usable.length === 0) return undefined;
    const round = liveRound(state);
    const { content } = this.controller;
    if (!this.isCareful) {
      const item = usable.find(({ id }) => isMomentFor(content.product(id).def, round, sight));
      const move = item && moves.find(({ action }) => action.uid === item.uid);
      return item && move && withTargets(move.action, content.product(item.id).def, round);
    }
    // Few consumables matter to a hand that has drawn and is not in trouble, and looking ahead is costly.
    if (round && activeHand(round).cards.length > 2 && !isInTrouble(round)) return undefined;
    const lookahead = this.lookahead(known);
    const uses = usable.flatMap((item) => {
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
