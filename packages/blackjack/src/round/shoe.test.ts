import { Stream } from "@boxman/engine";
import { expect, test } from "vitest";
import { controllerWith, TestSeat } from "../../test/seat.ts";
import { DECK } from "./cards.ts";
import { describeEdit, usualComposition, withCardsChanged } from "./composition.ts";
import { fullDecks, shuffledShoe } from "./shoe.ts";

test("a shoe holds each card once a deck", () => {
  const { cards } = shuffledShoe(fullDecks(3), new Stream("seed", "deal"));
  expect(cards.toSorted()).toEqual([...DECK, ...DECK, ...DECK].sort());
});

test("every card is as likely in every place", () => {
  const shuffles = 5200;
  const stream = new Stream("seed", "deal");
  const seen = DECK.map(() => DECK.map(() => 0));
  for (let done = 0; done < shuffles; done++) {
    for (const [place, card] of shuffledShoe(fullDecks(1), stream).cards.entries()) seen[place][DECK.indexOf(card)]++;
  }
  const chiSquare = seen.flat().reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  // This statistic has a mean of 52 × 51 and a standard deviation of about 74.
  expect(Math.abs(chiSquare - 52 * 51)).toBeLessThan(300);
});

test("the shoe is shuffled after the round that reaches the cut card, and not before", () => {
  const seat = new TestSeat({ controller: controllerWith({ "shoe.decks": 1, "shoe.reserve": 51 }) });
  seat.deal("10 10", "10 7").act("STAND");
  expect(seat.view.shoe).toMatchObject({ left: 52, size: 56 });
  seat.deal("10 2", "10 7").act("HIT");
  if (seat.view.phase === "playing") seat.act("STAND");
  expect(seat.view.shoe).toMatchObject({ left: 52, size: 52 });
});

test("a shoe that runs dry in the middle of a round is replaced", () => {
  const seat = new TestSeat().deal("2 3", "10 7");
  seat.state = { ...seat.state, shoe: { ...seat.state.shoe, next: seat.state.shoe.cards.length } };
  expect(seat.act("HIT").view).toMatchObject({ shoe: { left: 415 }, hands: [{ cards: { length: 3 } }] });
});

test("an edit of a whole rank is described without listing its suits", () => {
  const deck = usualComposition(1);
  const gilded = withCardsChanged(deck, { cards: "A", count: 4, into: { mark: "gold" } }, () => 0);
  expect(describeEdit(deck, gilded)).toBe("Out: 4 × ace. In: 4 × gold ace.");
});
