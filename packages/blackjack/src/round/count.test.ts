import fc from "fast-check";
import { expect, test } from "vitest";
import { DECK } from "./cards.ts";
import { CLASSIC_COUNTING, readCards, readingText } from "./count.ts";

test.each([
  ["AS 6H", "soft 17"],
  ["AS 6H KD", "17"],
  ["AS AH AD 8C", "soft 21"],
  ["AS QH", "Blackjack"],
  ["KS QH AD AC", "22, bust"],
])("%s is %s", (cards, text) => {
  expect(readingText(readCards(cards.split(" "), CLASSIC_COUNTING))).toBe(text);
});

test("a hand takes the best of every total that its cards can make, under any values and limit", () => {
  const values = fc.array(fc.integer({ min: 0, max: 11 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(values, { minLength: 1, maxLength: 7 }), fc.integer({ min: 17, max: 30 }), (hand, limit) => {
      const totals = hand.reduce((sums, card) => sums.flatMap((sum) => card.map((value) => sum + value)), [0]);
      const standing = totals.filter((total) => total <= limit);
      const cards = DECK.slice(0, hand.length);
      const reading = readCards(cards, { values: new Map(cards.map((card, place) => [card, hand[place]])), limit });
      expect(reading.total).toBe(standing.length > 0 ? Math.max(...standing) : Math.min(...totals));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
