import { type Source, sameJson } from "@boxman/engine";
import { emit } from "../events.ts";
import { raiseAt } from "../products/reactions.ts";
import type { CardCode } from "../round/cards.ts";
import { type Composition, cardCount, cardsOf } from "../round/composition.ts";
import { fullDecks, type Shoe, shuffledShoe, takeCard, topCards, withCardsOnTop } from "../round/shoe.ts";
import type { BlackjackTable, BlackjackTurn } from "../state.ts";

/** Returns what the shoe holds when it is full. It says nothing of which cards have been dealt. */
export function compositionOf({ state, rules }: BlackjackTable): Composition {
  return state.composition ?? rules.composition;
}

/** Counts the cards behind the cut card. */
export function reserveOf({ state, rules: { settings } }: BlackjackTable): number {
  return (state.run && settings.run.reserve) || settings.shoe.reserve;
}

export function freshShoe(turn: BlackjackTurn): Shoe {
  const { state, rules } = turn;
  emit(turn, { type: "SHUFFLED" });
  delete state.shuffleDue;
  const cards = state.composition ? cardsOf(state.composition) : fullDecks(rules.settings.shoe.decks);
  return shuffledShoe(cards, turn.stream("deal"));
}

export function takeFromShoe(turn: BlackjackTurn): CardCode {
  return takeCard(turn.state, () => freshShoe(turn));
}

/**
 * Makes a lasting edit. It reaches the table at a shuffle before the next deal, because editing the undealt cards would
 * give away which of them are left.
 */
export function editShoe(turn: BlackjackTurn, { seatId, product }: Source, composition: Composition): void {
  if (sameJson(composition, compositionOf(turn))) return;
  const growth = cardCount(composition) - cardCount(compositionOf(turn));
  turn.state.composition = composition;
  turn.state.shuffleDue = true;
  emit(turn, { type: "SHOE_CHANGED", product: product.id });
  raiseAt(turn, seatId, { type: "shoeEdit", added: Math.max(0, growth), removed: Math.max(0, -growth) });
}

/** Between rounds, this shuffles a shoe that has been edited. Cards that the player has peeked at or stacked stay on top. */
export function shuffleIfEdited(turn: BlackjackTurn): void {
  const { shoe, shuffleDue } = turn.state;
  if (shuffleDue) turn.state.shoe = withCardsOnTop(freshShoe(turn), topCards(shoe, shoe.known), shoe.known);
}
