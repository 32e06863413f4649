import { foldTableActions, type OfferedAction, type Seam, usedUp } from "@boxman/engine";
import { emit } from "../events.ts";
import { conditionsOf } from "../house/conditions.ts";
import type { Conditions } from "../house/effects.ts";
import { countedHand, handInfo, handShape, type Situation } from "../products/facts.ts";
import { raiseAt } from "../products/reactions.ts";
import { BUST_LIMIT, CARD_VALUE, DOUBLE_MULTIPLIER, NATURAL, RECOGNITION, SURRENDER_RATE } from "../products/seams.ts";
import { unusable } from "../products/usable.ts";
import { type CardCode, faceOf } from "../round/cards.ts";
import { type Reading, readCards, valuesOf } from "../round/count.ts";
import { activeHand, type Hand, type Round, type UncountedHand } from "../round/hand.ts";
import type { RoundContext, Spot } from "../round/play.ts";
import { limitsOf } from "../run/stages.ts";
import type { BlackjackTurn, Rates } from "../state.ts";
import { takeFromShoe } from "./shuffling.ts";

/**
 * Connects a round to a real table's shoe, house rules and products. No hook is ever shown the dealer's cards before
 * they are turned over, so no trace, memory or fault can give them away.
 */
export class LiveRoundContext implements RoundContext {
  readonly terms: Conditions;
  private readonly turn: BlackjackTurn;
  private readonly player: string;

  constructor(turn: BlackjackTurn, player: string) {
    this.turn = turn;
    this.player = player;
    this.terms = conditionsOf(turn);
  }

  draw(spot: Spot): CardCode {
    const card = takeFromShoe(this.turn);
    this.announce(spot, card);
    if (typeof spot === "number") raiseAt(this.turn, this.player, { type: "draw", card: faceOf(card) });
    return card;
  }

  announce(spot: Spot, card: CardCode): void {
    if (this.turn.quiet) return;
    const faceDown = spot === "hole" || (spot === "upcard" && this.terms.upcardHidden);
    emit(this.turn, { type: "CARD", spot, card: faceDown ? null : card });
  }

  read(hand: UncountedHand): Reading {
    const { cards, split } = hand;
    const { player: counting } = this.terms;
    if (!this.hasAny(BUST_LIMIT, CARD_VALUE, RECOGNITION, NATURAL)) return readCards(cards, counting, split);
    const shape = handShape(hand);
    const limit = this.quote(BUST_LIMIT, counting.limit, { hand: shape });
    const values = this.hasAny(CARD_VALUE)
      ? new Map(
          cards.map((card) => [card, this.quote(CARD_VALUE, valuesOf(counting.values, card), { card: faceOf(card) })]),
        )
      : counting.values;
    const { counted, soft, natural: isDealt } = readCards(cards, { values, limit }, split);
    const total = this.quote(RECOGNITION, counted, { hand: countedHand(shape, { total: counted, soft, limit }) });
    const natural = this.quote(NATURAL, isDealt, { hand: countedHand(shape, { total, soft, limit }) });
    return { counted, total, soft, limit, natural: natural && total <= limit };
  }

  /** Returns what a surrender would return and what a double would multiply the stake by. */
  ratesFor(hand: Hand | undefined): Rates {
    const { surrenderRate, doubleMultiplier } = this.terms;
    if (!hand || !this.hasAny(SURRENDER_RATE, DOUBLE_MULTIPLIER)) return { surrenderRate, doubleMultiplier };
    const facts = { hand: handInfo(hand) };
    return {
      surrenderRate: this.quote(SURRENDER_RATE, surrenderRate, facts),
      doubleMultiplier: this.quote(DOUBLE_MULTIPLIER, doubleMultiplier, facts),
    };
  }

  mayRescue(round: Round): boolean {
    const { turn } = this;
    const seat = turn.seat(this.player);
    return (
      seat.holdings.items.some(({ id }) => !unusable(turn, seat, turn.content.product(id), "busted")) ||
      this.tableActions(round).some(
        (action) => action.cost <= seat.ledger.balance && !usedUp(action, turn.state.aids.actionsTaken),
      )
    );
  }

  /** Returns the plays that products add to a round or, if there is no round, before the deal. */
  tableActions(round: Round | undefined): readonly OfferedAction[] {
    if (!this.turn.hasHook(this.player, "tableActions")) return [];
    const situation: Situation =
      round && round.phase !== "over"
        ? { phase: round.phase, stake: activeHand(round).stake, hand: handInfo(activeHand(round)) }
        : { phase: "betting", stake: limitsOf(this.turn).minimum, hand: null };
    return foldTableActions(this.turn, this.player, situation);
  }

  /** Folds a value that is worked out again after every action, so its hooks may not draw. */
  quote<V>(seam: Seam<V>, value: V, facts?: object): V {
    return this.turn.fold(this.player, seam, value, { facts, steady: true });
  }

  private hasAny(...seams: readonly { readonly hook: string }[]): boolean {
    return seams.some(({ hook }) => this.turn.hasHook(this.player, hook));
  }
}
