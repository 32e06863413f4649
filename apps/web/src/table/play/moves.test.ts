import fc from "fast-check";
import { expect, test } from "vitest";
import { fitAmount } from "./moves.ts";

test("a cheque is raised to the minimum or the next step, and cut to the maximum", () => {
  const horn = { min: 8, max: 30, step: 4 };
  expect([1, 8, 10, 25, 100].map((wanted) => fitAmount(horn, wanted))).toEqual([8, 8, 12, 28, 28]);
});

test("a fitted amount is always one that the range allows", () => {
  const size = fc.integer({ min: 1, max: 5000 });
  fc.assert(
    fc.property(size, size, fc.integer({ min: 1, max: 9 }), size, (min, spread, step, wanted) => {
      const amount = fitAmount({ min, max: min + spread, step }, wanted);
      return amount >= min && amount <= min + spread && (amount - min) % step === 0;
    }),
    { seed: 1 },
  );
});
