import {
  type Action,
  type Draws,
  inFoldOrder,
  type Owned,
  ProductFault,
  type Seat,
  type SeatState,
} from "@boxman/engine";
import {
  type Bot,
  type BotSeat,
  type BotStart,
  highest,
  IMAGINED_SEEDS,
  imaginedSeed,
  openMoves,
  type Play,
  type Script,
  seatScript,
} from "@boxman/engine/kit";
import { conditionsOf } from "../../house/conditions.ts";
import { activeHand, type PublicRound } from "../../round/hand.ts";
import type { BlackjackRules } from "../../rules.ts";
import { stakesOnTable } from "../../run/assets.ts";
import { type BlackjackPublicState, type BlackjackState, liveRound, playerSeat } from "../../state.ts";
import type { Revealed } from "../../table/public-state.ts";
import type { BlackjackView } from "../../view.ts";
import { lowValue, type Sight } from "../solved-strategy.ts";
import { bankAction } from "./banking.ts";
import { betNear, sightAt } from "./basic.ts";
import { type Bet, sizeBet } from "./bets.ts";
import { Forecast } from "./forecast.ts";
import { Dealer, HandPlanner } from "./hand-planner.ts";
import type { Controller } from "./imagination.ts";
import { Lookahead } from "./lookahead.ts";
import { isForShop, isInTrouble, isMomentFor, isMomentToPress, knowsUse, withTargets } from "./moments.ts";
import { type Outlook, oddsOf } from "./outlook.ts";
import { presentPay } from "./present-pay.ts";
import { Shopping } from "./shopping.ts";
import { Study } from "./study.ts";
import type { BlackjackWay } from "./way.ts";

/** A bot that goes by the strategy doubles and splits only if a second stake offers at least these odds. */
const LEAST_SECOND_ODDS = 0.6;
const RECKLESS_ODDS = 20;
const SAMPLES = 8;
/** A consumable is used once it would add this share of what holding it is worth. */
const GOOD_ENOUGH = 0.7;
/** A stake of this share of the bankroll is worth a consumable before the deal. */
const LARGE_SHARE = 0.15;

/** Returns the result of some thinking, or nothing if a product faulted in it. The real table will bench that product. */
function unlessFaulty<Result>(think: () => Result): Result | undefined {
  try {
    return think();
  } catch (error) {
    if (error instanceof ProductFault) return undefined;
    throw error;
  }
}

/** Plays a blackjack run in one way. */
class Player implements Script<BlackjackView> {
  private readonly way: BlackjackWay;
  private readonly isCareful: boolean;
  private readonly study: Study;
  private readonly forecast: Forecast;
  private readonly draws: Draws;
  private readonly seat: BotSeat<BlackjackView>;
  private readonly seed: string;
  /** This is what the products do under the house rules in force, as of the last shop. */
  private outlook: Outlook | undefined;
  private bet: Bet | undefined;
  private dealer: Dealer | undefined;

  constructor(way: BlackjackWay, isCareful: boolean, start: BotStart<BlackjackRules>, seat: BotSeat<BlackjackView>) {
    this.way = way;
    this.isCareful = isCareful;
    this.study = Study.of(start.controller as unknown as Controller);
    this.forecast = new Forecast(this.study, way, isCareful ? "rough" : "hasty", new Set());
    this.draws = start.draws;
    this.seat = seat;
    this.seed = imaginedSeed(start.draws.below(IMAGINED_SEEDS));
  }

  imagined(): Iterable<string> {
    return this.forecast.imagined;
  }

  private imagine(known: SeatState): BlackjackState {
    return this.study.imagination.table(known, this.seed);
  }

  *play(): Play<Action> {
    const { seat } = this;
    const shopping = new Shopping(this.forecast, this.isCareful, seat, () => this.imagine(seat.known()));
    for (let shopped = -1; ; ) {
      const known = seat.known();
      const state = known.state as BlackjackPublicState;
      if (state.run?.ended) return { type: "LEAVE_TABLE" };
      const round = liveRound(state);
      const [cashOut] = round || state.run?.stage ? [] : openMoves(seat, "CASH_OUT");
      if (playerSeat(state)?.choice) yield* shopping.answer();
      else if (round) yield this.playHand(known, round);
      else if (cashOut) yield cashOut.action;
      else if (shopped < state.played && !state.shop.closed) {
        shopped = state.played;
        yield* shopping.shop();
        this.outlook = undefined;
      } else yield this.beginRound(known);
    }
  }

  private outlookAt(state: BlackjackPublicState): Outlook {
    const { forecast, study } = this;
    this.outlook ??= forecast.underRules(study.controller.table(state), forecast.outlook(state));
    return this.outlook;
  }

  /** Returns the next thing to do before the deal, which is in the end to bet. */
  private beginRound(known: SeatState): Action {
    const { forecast, seat } = this;
    const state = known.state as BlackjackPublicState;
    const table = this.study.controller.table(state);
    const { balance } = (playerSeat(state) as Seat).ledger;
    const [withdrawal] = balance === 0 ? openMoves(seat, "CLOSE_POSITION") : [];
    const [button] = state.quotes.actions.some(({ cost }) => cost === 0) ? openMoves(seat, "TABLE_ACTION") : [];
    if (this.isCareful) this.outlook = undefined;
    const outlook = this.outlookAt(state);
    const first = withdrawal?.action ?? button?.action ?? bankAction(table, seat, forecast, oddsOf(outlook));
    if (first) return first;
    const usual = sizeBet(table, forecast, outlook);
    this.bet = (this.isCareful && unlessFaulty(() => this.informedBet(known, outlook, usual))) || usual;
    const mayPrepare = this.bet.stake >= LARGE_SHARE * balance && (known.revealed as Revealed).upcoming.length === 0;
    return (mayPrepare && this.useItem(known, this.bet)) || betNear(seat, this.bet.stake);
  }

  /** Sizes the bet again, for what a win would pay in this very round and for any cards that are known. */
  private informedBet(known: SeatState, outlook: Outlook, usual: Bet): Bet {
    const { controller, imagination } = this.study;
    const { loadout } = known.state.seats.find(({ id }) => id === known.state.host) as Seat;
    const isAided = (known.revealed as Revealed).upcoming.length > 0 || loadout.preparations.length > 0;
    const varies = ({ id, memory }: Owned): boolean =>
      memory !== null || controller.content.product(id).def.reads.length > 0;
    if (!isAided && !inFoldOrder(loadout).some(varies)) return usual;
    const state = this.imagine(known);
    const nets = isAided ? this.lookahead(known, usual).nets() : undefined;
    const pay = presentPay(controller, state, imagination.shoeOf(state));
    const gains = nets?.map((net) => net / usual.stake);
    return sizeBet(controller.table(state), this.forecast, outlook, { pay, gains });
  }

  private playHand(known: SeatState, round: PublicRound): Action {
    const { study, way } = this;
    const state = known.state as BlackjackPublicState;
    // A bot that sits down in the middle of a round has made no bet.
    const stake = stakesOnTable(state);
    const bet = this.bet ?? { stake, odds: 1, worth: (net: number) => net };
    const plans = this.isCareful && way.hands === "adapted";
    const sight = sightAt(
      study.controller,
      known,
      round,
      plans || way.hands !== "adapted" || bet.odds >= LEAST_SECOND_ODDS,
    );
    if (round.phase === "insurance") {
      const [insure] = lowValue(sight.seen.hole) === 10 ? openMoves(this.seat, "INSURE") : [];
      return insure?.action ?? { type: "DECLINE_INSURANCE" };
    }
    const aid = this.pressButton(state, round) ?? this.useItem(known, bet, sight);
    if (aid) return aid;
    if (round.phase === "busted") return { type: "STAND" };
    const isPat =
      sight.reading.total >= sight.reading.limit - 2 &&
      !sight.reading.soft &&
      !sight.may.split &&
      !sight.seen.hole &&
      !sight.seen.next;
    const planned = plans && !isPat ? unlessFaulty(() => this.planner(known, sight, bet).bestPlay()) : undefined;
    const odds = { basic: 1, adapted: Math.max(1, bet.odds), reckless: RECKLESS_ODDS }[way.hands];
    return { type: planned ?? study.imagination.strategy.play(sight, odds) };
  }

  private planner(known: SeatState, sight: Sight, { worth }: Bet): HandPlanner {
    const { controller, imagination } = this.study;
    const state = this.imagine(known);
    const [shoe, terms] = [imagination.shoeOf(state), conditionsOf(controller.table(state))];
    if (this.dealer?.shoe !== shoe || this.dealer.terms !== terms) this.dealer = new Dealer(shoe, terms);
    return new HandPlanner(imagination, state, this.dealer, sight, worth);
  }

  private pressButton({ quotes }: BlackjackPublicState, round: PublicRound): Action | undefined {
    const due = quotes.actions.filter((each) => isMomentToPress(this.study.controller.content, each, round));
    const moves = due.length > 0 ? openMoves(this.seat, "TABLE_ACTION") : [];
    return moves.find(({ action }) => due.some(({ id }) => id === action.actionId))?.action;
  }

  private lookahead(known: SeatState, bet: Bet): Lookahead {
    const samples = { seed: this.seed, first: this.draws.below(64) * SAMPLES, count: SAMPLES };
    return new Lookahead(this.study.imagination, known, samples, bet, this.forecast.imagined);
  }

  /** Returns the use of a consumable whose moment has come. */
  private useItem(known: SeatState, bet: Bet, sight?: Sight): Action | undefined {
    const { controller } = this.study;
    const state = known.state as BlackjackPublicState;
    const round = liveRound(state);
    // Looking ahead is costly, so even a careful bot goes first by the tags. It tries an item whose tags it does not know
    // on any hand that has not drawn or is in trouble.
    const triesAny = this.isCareful && (!round || activeHand(round).cards.length === 2 || isInTrouble(round));
    const due = (playerSeat(state) as Seat).holdings.items.filter(({ id }) => {
      const { def } = controller.content.product(id);
      return !isForShop(def) && (knowsUse(def) ? isMomentFor(def, round, sight) : triesAny);
    });
    const moves = due.length > 0 ? openMoves(this.seat, "USE_ITEM") : [];
    const usable = due.filter(({ uid }) => moves.some(({ action }) => action.uid === uid));
    const [first] = usable;
    if (!first) return undefined;
    if (!this.isCareful)
      return withTargets({ type: "USE_ITEM", uid: first.uid }, controller.content.product(first.id).def, round);
    let lookahead: Lookahead | undefined;
    const odds = oddsOf(this.outlookAt(state));
    const atStake = bet.worth(odds * bet.stake) - bet.worth(-bet.stake);
    const uses = usable.flatMap((item) => {
      const kept = GOOD_ENOUGH * this.forecast.itemValue(controller.table(state), item.id, odds);
      const wanted = Math.max(0, bet.worth(0) - bet.worth(-kept));
      if (atStake < 2 * wanted) return [];
      lookahead ??= this.lookahead(known, bet);
      const use = lookahead.bestUse(item);
      return use && use.gain > wanted ? use : [];
    });
    return highest(uses, ({ gain }) => gain)?.action;
  }
}

export function player(about: string, way: BlackjackWay, isCareful: boolean): Bot<BlackjackRules, BlackjackView> {
  return { about, sit: (start) => seatScript((seat) => new Player(way, isCareful, start, seat)) };
}
