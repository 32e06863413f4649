import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMoney, MAX_MONEY, mulDiv } from "./money.ts";

test("money is multiplied and divided exactly, rounded down and clipped", () => {
  const amounts = fc.oneof(fc.integer({ min: 0, max: 1000 }), fc.integer({ min: 0, max: MAX_MONEY }));
  fc.assert(
    fc.property(amounts, amounts, fc.integer({ min: 1, max: 1e6 }), (amount, numerator, denominator) => {
      const exact = (BigInt(amount) * BigInt(numerator)) / BigInt(denominator);
      expect(BigInt(mulDiv(amount, numerator, denominator))).toBe(exact > MAX_MONEY ? BigInt(MAX_MONEY) : exact);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([0, 999, 1000, -1000, 1234567, MAX_MONEY])("%i is written as English writes it", (amount) => {
  expect(formatMoney(amount)).toBe(amount.toLocaleString("en"));
});
