import { copyOf, type GameController, openStream, react, type SeatState, settleChoice, usedUp } from "@boxman/engine";
import { imagineCore, quietTurn } from "@boxman/engine/kit";
import { TABLE_ACTION } from "../../actions/items.ts";
import { type CardCode, pipsOf } from "../../round/cards.ts";
import { type Composition, cardsOf } from "../../round/composition.ts";
import { BLACKJACK } from "../../round/count.ts";
import { activeHand, type Round } from "../../round/hand.ts";
import { checkHole, deal, double, hit, proceed, recountHands, split, stand, surrender } from "../../round/play.ts";
import type { BlackjackRules } from "../../rules.ts";
import { type BlackjackPublicState, type BlackjackState, type BlackjackTurn, liveRound } from "../../state.ts";
import { afterAction } from "../../table/after-action.ts";
import type { Revealed } from "../../table/public-state.ts";
import { LiveRoundContext } from "../../table/round-context.ts";
import { notifyProducts } from "../../table/showdown.ts";
import { compositionOf } from "../../table/shuffling.ts";
import { SolvedStrategy, sightOf } from "../solved-strategy.ts";
import { isMomentToPress } from "./moments.ts";

export type Controller = GameController<BlackjackState, BlackjackRules>;

/** This is enough for nearly any round. One that needs more gets a whole shoe, as at a table. */
const CARDS_IMAGINED = 16;
/** A card is picked by one byte, which has this many values. */
const PLACES = 256;

export function dealImagined(turn: BlackjackTurn, player: string, stake: number): void {
  turn.post(player, -stake, "stake");
  notifyProducts(turn, player, { type: "deal", stake });
  turn.state.outcomes = null;
  turn.state.round = deal(new LiveRoundContext(turn, player), stake);
}

/** Returns a function that gives each fold the same luck, by starting the products' draws again after it. */
export function withSameLuck(turn: BlackjackTurn, player: string): <T>(fold: () => T) => T {
  const stream = turn.stream(`hooks:${player}`);
  const { position } = stream;
  return (fold) => {
    const folded = fold();
    stream.position = position;
    return folded;
  };
}

/** Presses a button that a product offers, if its moment has come, and says whether it did. */
function pressButton(turn: BlackjackTurn, player: string, context: LiveRoundContext, round: Round): boolean {
  const { state, content } = turn;
  const { balance } = turn.seat(player).ledger;
  const action = context
    .tableActions(round)
    .find(
      (each) => each.cost <= balance && !usedUp(each, state.aids.actionsTaken) && isMomentToPress(content, each, round),
    );
  if (!action) return false;
  state.quotes = copyOf(state.quotes, { actions: [action] });
  TABLE_ACTION.apply(turn, { type: "TABLE_ACTION", player, actionId: action.id }, turn.seat(player));
  react(turn);
  settleChoice(turn, player);
  state.round = proceed(recountHands(state.round as Round, context), context);
  return true;
}

/** Imagines cards and tables under one profile, and plays rounds at them. */
export class Imagination {
  readonly controller: Controller;
  readonly strategy: SolvedStrategy;
  private readonly sorted = new WeakMap<Composition, readonly CardCode[]>();

  constructor(controller: Controller) {
    this.controller = controller;
    this.strategy = new SolvedStrategy(controller.rules.classic);
  }

  /** Lists the cards of a table's full shoe, from the lowest value to the highest. */
  shoeOf(state: BlackjackPublicState): readonly CardCode[] {
    const composition = compositionOf(this.controller.table(state));
    const cards = this.sorted.get(composition) ?? cardsOf(composition).sort((a, b) => pipsOf(a) - pipsOf(b));
    this.sorted.set(composition, cards);
    return cards;
  }

  /**
   * Returns the cards of one imagined round. The same `round` gives the same cards from the same shoe, and cards of nearly
   * the same values from a shoe that has been edited a little.
   */
  cards(state: BlackjackState, round: number): CardCode[] {
    const cards = this.shoeOf(state);
    const stream = openStream(state.seed, "imagined-cards", round * CARDS_IMAGINED);
    const drawn: CardCode[] = [];
    while (drawn.length < CARDS_IMAGINED)
      drawn.push(cards[Math.floor(((stream.byte() + 0.5) * cards.length) / PLACES)] as CardCode);
    return drawn;
  }

  /** Builds a table from what a player knows, with imagined cards wherever they have not seen the real ones. */
  table(known: SeatState, seed: string): BlackjackState {
    const { controller } = this;
    const core = imagineCore(controller, known.state, seed);
    const seats = core.seats.map((seat) => {
      const positions = seat.ledger.positions.map((each) => ({
        ...each,
        terms: { secret: 0, ...(each.terms as object) },
      }));
      return positions.length > 0 ? copyOf(seat, { ledger: { balance: seat.ledger.balance, positions } }) : seat;
    });
    const state = this.redealt(Object.assign(core, { seats }), known.revealed as Revealed, 0);
    if (state.quotes.actions.length === 0) return state;
    // What a product's button does is not public, so the product is asked again.
    const turn = quietTurn(controller, state);
    afterAction(turn);
    return turn.finish();
  }

  /** Returns an imagined table with another sample of the cards that the player has not seen. */
  redealt(state: BlackjackState, { dealer, upcoming }: Revealed, sample: number): BlackjackState {
    const [first, ...others] = this.cards(state, sample) as [CardCode, ...CardCode[]];
    const live = liveRound(state);
    const upcard = dealer.cards[0] ?? first;
    const fits = (card: CardCode): boolean =>
      live?.phase === "insurance" || pipsOf(card) + pipsOf(upcard) !== BLACKJACK;
    const hole = dealer.glimpsed ?? others.findLast(fits) ?? upcard;
    const round = live ? copyOf(live, { dealer: [upcard, hole], dealerReading: null }) : null;
    return copyOf(state, { round, shoe: { cards: [...upcoming, ...others], next: 0, known: upcoming.length } });
  }

  /** Plays an imagined round to its end by the strategy for some odds, looking at no card that the player has not been shown. */
  playOut(turn: BlackjackTurn, player: string, odds: number): Round {
    const { state } = turn;
    const context = new LiveRoundContext(turn, player);
    const { terms } = context;
    for (let round = liveRound(state); round; round = liveRound(state)) {
      if (pressButton(turn, player, context, round)) continue;
      if (round.phase !== "playing") {
        state.round = round.phase === "insurance" ? checkHole(round, context, 0) : stand(round, context);
        continue;
      }
      const hand = activeHand(round);
      const rates = context.ratesFor(hand);
      const { shoe, aids } = state;
      const seen = {
        upcard: terms.upcardHidden ? null : round.dealer[0],
        hole: aids.holeSeen ? round.dealer[1] : null,
        next: shoe.known > 0 ? shoe.cards[shoe.next] : null,
      };
      const { balance } = turn.seat(player).ledger;
      const play = this.strategy.play(sightOf(round, terms, seen, rates, balance >= hand.stake), odds);
      if (play === "DOUBLE") {
        const raise = Math.min(balance, hand.stake * (rates.doubleMultiplier - 1));
        state.round = double(round, context, -turn.post(player, -raise, "stake"));
      } else if (play === "SPLIT") {
        turn.post(player, -hand.stake, "stake");
        state.round = split(round, context);
      } else if (play === "SURRENDER") state.round = surrender(round, context, rates.surrenderRate);
      else state.round = play === "HIT" ? hit(round, context) : stand(round, context);
    }
    react(turn);
    return state.round as Round;
  }
}
