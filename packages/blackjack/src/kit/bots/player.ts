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
  IMAGINED_SEEDS,
  imaginedSeed,
  openMoves,
  type Play,
  type Script,
  seatScript,
} from "@boxman/engine/kit";
import { conditionsOf } from "../../house/conditions.ts";
import type { PublicRound } from "../../round/hand.ts";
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
import { bestUse, itemsDue } from "./items.ts";
import { Lookahead } from "./lookahead.ts";
import { isMomentToPress, withTargets } from "./moments.ts";
import { type Outlook, oddsOf } from "./outlook.ts";
import { presentPay } from "./present-pay.ts";
import { Shopping } from "./shopping.ts";
import { Study } from "./study.ts";
import type { BlackjackWay } from "./way.ts";

/** A bot that goes by the strategy doubles and splits only if a second stake offers at least these odds. */
const LEAST_SECOND_ODDS = 0.6;
const RECKLESS_ODDS = 20;
/** A round is played out on this many samples of cards, which are one of this many sets. */
const SAMPLES = 8;
const SAMPLE_SETS = 64;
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

/** A hard hand within two of its limit is not worth planning, unless it may be split or other cards are known. */
function isPat({ reading: { total, limit, soft }, may, seen }: Sight): boolean {
  return total >= limit - 2 && !soft && !may.split && !seen.hole && !seen.next;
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
  /** This is what the products do under the house rules in force. A hasty bot works it out only after a shop. */
  private outlook: Outlook | undefined;
  private bet: Bet | undefined;
  private dealer: Dealer | undefined;

  constructor(way: BlackjackWay, isCareful: boolean, start: BotStart<BlackjackRules>, seat: BotSeat<BlackjackView>) {
    this.way = way;
    this.isCareful = isCareful;
    this.study = Study.of(start.controller as unknown as Controller);
    this.forecast = new Forecast(this.study, way, isCareful, new Set());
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
    const shopping = new Shopping(this.forecast, seat, () => this.imagine(seat.known()));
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

  /** Returns the next thing to do before the deal, which is in the end to bet. */
  private beginRound(known: SeatState): Action {
    const { forecast, seat } = this;
    const state = known.state as BlackjackPublicState;
    const table = this.study.controller.table(state);
    const { balance } = (playerSeat(state) as Seat).ledger;
    const [withdrawal] = balance === 0 ? openMoves(seat, "CLOSE_POSITION") : [];
    const [button] = state.quotes.actions.some(({ cost }) => cost === 0) ? openMoves(seat, "TABLE_ACTION") : [];
    if (this.isCareful || !this.outlook) this.outlook = forecast.underRules(table, forecast.outlook(state));
    const { outlook } = this;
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
    const { loadout } = playerSeat(known.state as BlackjackPublicState) as Seat;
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
    const bet = this.bet ?? { stake: stakesOnTable(state), odds: 1, worth: (net: number) => net };
    const plans = this.isCareful && way.hands === "adapted";
    const wouldRaise = plans || way.hands !== "adapted" || bet.odds >= LEAST_SECOND_ODDS;
    const sight = sightAt(study.controller, known, round, wouldRaise);
    if (round.phase === "insurance") {
      const [insure] = lowValue(sight.seen.hole) === 10 ? openMoves(this.seat, "INSURE") : [];
      return insure?.action ?? { type: "DECLINE_INSURANCE" };
    }
    const aid = this.pressButton(state, round) ?? this.useItem(known, bet, sight);
    if (aid) return aid;
    if (round.phase === "busted") return { type: "STAND" };
    const planned = plans && !isPat(sight) ? unlessFaulty(() => this.planner(known, sight, bet).bestPlay()) : undefined;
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
    const samples = { seed: this.seed, first: this.draws.below(SAMPLE_SETS) * SAMPLES, count: SAMPLES };
    return new Lookahead(this.study.imagination, known, samples, bet, this.forecast.imagined);
  }

  private useItem(known: SeatState, bet: Bet, sight?: Sight): Action | undefined {
    const state = known.state as BlackjackPublicState;
    const due = itemsDue(this.forecast, this.seat, known, sight);
    const [first] = due;
    if (!first) return undefined;
    if (this.isCareful) return bestUse(this.forecast, state, due, bet, () => this.lookahead(known, bet));
    const { def } = this.study.controller.content.product(first.id);
    return withTargets({ type: "USE_ITEM", uid: first.uid }, def, liveRound(state));
  }
}

export function player(about: string, way: BlackjackWay, isCareful: boolean): Bot<BlackjackRules, BlackjackView> {
  return { about, sit: (start) => seatScript((seat) => new Player(way, isCareful, start, seat)) };
}
