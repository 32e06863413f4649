import { type GameController, openStream, react, type SeatState, settleChoice, usedUp } from "@boxman/engine";
import { changed, imagineCore, quietTurn } from "@boxman/engine/kit";
import { TABLE_ACTION } from "../../actions/items.ts";
import { conditionsOf } from "../../house/conditions.ts";
import { handInfo } from "../../products/facts.ts";
import { DOUBLE_MULTIPLIER, SURRENDER_RATE } from "../../products/seams.ts";
import type { CardCode } from "../../round/cards.ts";
import { cardsOf } from "../../round/composition.ts";
import { BLACKJACK } from "../../round/count.ts";
import { activeHand, type PublicRound, type Round } from "../../round/hand.ts";
import { cannotDouble, cannotHit, cannotSplit, cannotSurrender } from "../../round/legality.ts";
import { checkHole, deal, double, hit, proceed, recountHands, split, stand, surrender } from "../../round/play.ts";
import type { BlackjackRules } from "../../rules.ts";
import {
  type BlackjackPublicState,
  type BlackjackState,
  type BlackjackTable,
  type BlackjackTurn,
  liveRound,
  type Quotes,
} from "../../state.ts";
import { afterAction } from "../../table/after-action.ts";
import type { Revealed } from "../../table/public-state.ts";
import { LiveRoundContext } from "../../table/round-context.ts";
import { notifyProducts } from "../../table/showdown.ts";
import { compositionOf } from "../../table/shuffling.ts";
import { pipsOf } from "../basic-strategy.ts";
import { bestPlay, type Sight } from "./solver.ts";

export type Controller = GameController<BlackjackState, BlackjackRules>;

/** This is enough for nearly any round. One that needs more gets a whole shoe, as at a table. */
const CARDS_IMAGINED = 20;
const PLACES = 0x1_0000;

const fullShoes = new WeakMap<object, readonly CardCode[]>();

/**
 * Returns the cards of one imagined round. The same `round` gives the same cards from the same shoe, and nearly the same
 * from a shoe that has been edited a little.
 */
export function imaginedCards(table: BlackjackTable, seed: string, round: number): CardCode[] {
  const composition = compositionOf(table);
  const cards = fullShoes.get(composition) ?? cardsOf(composition);
  fullShoes.set(composition, cards);
  const stream = openStream(seed, "imagined-cards", round * 2 * CARDS_IMAGINED);
  const drawn: CardCode[] = [];
  while (drawn.length < CARDS_IMAGINED)
    drawn.push(cards[Math.floor((stream.below(PLACES) * cards.length) / PLACES)] as CardCode);
  return drawn;
}

/** Builds a table from what a player knows, with imagined cards wherever they have not seen the real ones. */
export function imagineTable(controller: Controller, known: SeatState, seed: string, sample = 0): BlackjackState {
  const seen = known.state as BlackjackPublicState;
  const { dealer, upcoming } = known.revealed as Revealed;
  const state = imagineCore(controller, seen, seed);
  const [first, ...others] = imaginedCards(controller.table(state), seed, sample) as [CardCode, ...CardCode[]];
  const live = liveRound(seen);
  const upcard = dealer.cards[0] ?? first;
  const fits = (card: CardCode): boolean => live?.phase === "insurance" || pipsOf(card) + pipsOf(upcard) !== BLACKJACK;
  const hole = dealer.glimpsed ?? others.findLast(fits) ?? upcard;
  const round = live ? { ...live, dealer: [upcard, hole], dealerReading: null } : null;
  const shoe = { cards: [...upcoming, ...others], next: 0, known: upcoming.length };
  const seats = state.seats.map((seat) => {
    const positions = seat.ledger.positions.map((each) => ({
      ...each,
      terms: { secret: 0, ...(each.terms as object) },
    }));
    return positions.length > 0 ? changed(seat, { ledger: { balance: seat.ledger.balance, positions } }) : seat;
  });
  Object.assign(state, { round, shoe, seats });
  if (state.quotes.actions.length === 0) return state;
  // What a product's button does is not public, so the product is asked again.
  const turn = quietTurn(controller, state);
  afterAction(turn);
  return turn.finish();
}

/** These are the dealer's cards and the next one, as far as the player has seen them. */
export type SeenCards = readonly [upcard?: CardCode | null, hole?: CardCode | null, next?: CardCode | null];

export function sightOf(
  table: BlackjackTable,
  round: PublicRound,
  [upcard, hole, next]: SeenCards,
  { doubleMultiplier, surrenderRate }: Omit<Quotes, "actions">,
  canPay: boolean,
): Sight {
  const terms = conditionsOf(table);
  const { cards, reading } = activeHand(round);
  const pipsIn = (card: CardCode | null | undefined): number | null => (card ? pipsOf(card) : null);
  return {
    total: reading.total,
    soft: reading.soft,
    limit: reading.limit,
    first: pipsOf(cards[0] as CardCode),
    upcard: pipsIn(upcard),
    hole: pipsIn(hole),
    next: pipsIn(next),
    may: {
      hit: !cannotHit(round, terms),
      double: canPay && !cannotDouble(round, terms),
      split: canPay && !cannotSplit(round, terms),
      surrender: !cannotSurrender(round, terms),
    },
    doubleMultiplier,
    surrenderCost: 1 - surrenderRate / 100,
  };
}

/** A hand is in trouble if it has bust, or is a hard 12 to 16, which is too low to win often and high enough to bust. */
export function isInTrouble(round: PublicRound): boolean {
  const { total, soft } = activeHand(round).reading;
  return round.phase === "busted" || (round.phase === "playing" && !soft && total >= 12 && total <= 16);
}

/** Presses a button that a product offers, and says whether there was one. */
function pressButton(turn: BlackjackTurn, player: string, context: LiveRoundContext, round: Round): boolean {
  const { state } = turn;
  const action = context
    .tableActions(round)
    .find((each) => each.cost <= turn.seat(player).ledger.balance && !usedUp(each, state.aids.actionsTaken));
  if (!action) return false;
  state.quotes = { ...state.quotes, actions: [action] };
  TABLE_ACTION.apply(turn, { type: "TABLE_ACTION", player, actionId: action.id }, turn.seat(player));
  react(turn);
  settleChoice(turn, player);
  state.round = proceed(recountHands(state.round as Round, context), context);
  return true;
}

export function dealImagined(turn: BlackjackTurn, player: string, stake: number): void {
  turn.post(player, -stake, "stake");
  notifyProducts(turn, player, { type: "deal", stake });
  turn.state.outcomes = null;
  turn.state.round = deal(new LiveRoundContext(turn, player), stake);
}

/** Plays an imagined round to its end as the bot would, looking at no card that the player has not been shown. */
export function playImagined(turn: BlackjackTurn, player: string, odds: number): Round {
  const { state } = turn;
  const context = new LiveRoundContext(turn, player);
  for (let round = liveRound(state); round; round = liveRound(state)) {
    if (isInTrouble(round) && pressButton(turn, player, context, round)) continue;
    if (round.phase !== "playing") {
      state.round = round.phase === "insurance" ? checkHole(round, context, 0) : stand(round, context);
      continue;
    }
    const { terms } = context;
    const hand = activeHand(round);
    const isAsked = turn.hasHook(player, DOUBLE_MULTIPLIER.hook) || turn.hasHook(player, SURRENDER_RATE.hook);
    const facts = isAsked ? { hand: handInfo(hand) } : undefined;
    const quotes = {
      doubleMultiplier: context.quote(DOUBLE_MULTIPLIER, terms.doubleMultiplier, facts),
      surrenderRate: context.quote(SURRENDER_RATE, terms.surrenderRate, facts),
    };
    const { shoe, aids } = state;
    const seen: SeenCards = [
      terms.upcardHidden ? null : round.dealer[0],
      aids.holeSeen ? round.dealer[1] : null,
      shoe.known > 0 ? shoe.cards[shoe.next] : null,
    ];
    const { balance } = turn.seat(player).ledger;
    const play = bestPlay(sightOf(turn, round, seen, quotes, balance >= hand.stake), odds);
    if (play === "DOUBLE") {
      const raise = Math.min(balance, hand.stake * (quotes.doubleMultiplier - 1));
      state.round = double(round, context, -turn.post(player, -raise, "stake"));
    } else if (play === "SPLIT") {
      turn.post(player, -hand.stake, "stake");
      state.round = split(round, context);
    } else if (play === "SURRENDER") state.round = surrender(round, context, quotes.surrenderRate);
    else state.round = play === "HIT" ? hit(round, context) : stand(round, context);
  }
  react(turn);
  return state.round as Round;
}
