import { expect, test } from "vitest";
import { Distribution } from "./distribution.ts";
import { addSample, noSums, proportion, ratio } from "./intervals.ts";

test("a mean's interval is Student's", () => {
  const sums = noSums();
  for (const value of [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]) addSample(sums, value);
  // The standard error is 0.9574, and t for nine degrees of freedom is 2.2622.
  expect(ratio(sums)).toEqual({ value: 5.5, low: expect.closeTo(3.334, 2), high: expect.closeTo(7.666, 2) });
});

test("a share's interval is Wilson's, and is not empty at the ends", () => {
  expect(proportion(5, 10)).toEqual({ value: 0.5, low: expect.closeTo(0.2366, 4), high: expect.closeTo(0.7634, 4) });
  expect(proportion(0, 10)).toEqual({ value: 0, low: 0, high: expect.closeTo(0.2775, 4) });
});

test("a distribution's size does not grow with its count", () => {
  const distribution = new Distribution();
  for (let value = 1; value <= 300_000; value++) distribution.add(value);
  expect(distribution.counts.size).toBeLessThan(22_000);
  expect(distribution.spread()).toMatchObject({ min: 1, median: 150_000, p95: 285_000, max: 300_000 });
});
