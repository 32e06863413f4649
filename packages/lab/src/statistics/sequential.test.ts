import { openStream } from "@boxman/engine";
import { expect, test } from "vitest";
import { addSample, type Estimate, noSums, ratio } from "./intervals.ts";
import { sequentialDifference, sequentialMean, shareSums } from "./sequential.ts";

const EXPERIMENTS = 200;
const LOOKS = 60;

/** Returns the share of experiments in which any look's interval left out the truth. `begin` starts an experiment. */
function everWrong(truth: number, begin: (chance: (percent: number) => number) => () => Estimate): number {
  const draws = openStream("sequential", "bot", 0);
  let wrong = 0;
  for (let experiment = 0; experiment < EXPERIMENTS; experiment++) {
    const look = begin((percent) => Number(draws.below(100) < percent));
    wrong += Number(Array.from({ length: LOOKS }, look).some(({ low, high }) => truth < low || truth > high));
  }
  return wrong / EXPERIMENTS;
}

test.each([
  [45, 40],
  [2, 0],
])("looking often misleads an ordinary interval and not a sequential one, at %i% against %i%", (one, other) => {
  const wrongBy = (estimate: typeof ratio): number =>
    everWrong((one - other) / 100, (chance) => {
      const sums = noSums();
      return () => {
        for (let pair = 0; pair < 12; pair++) addSample(sums, chance(one) - chance(other));
        return estimate(sums);
      };
    });
  expect(wrongBy(ratio)).toBeGreaterThan(0.25);
  expect(wrongBy((sums) => sequentialMean(sums, [-1, 1]))).toBeLessThanOrEqual(0.05);
});

test("the difference of two groups of unequal sizes holds at every look", () => {
  const wrong = everWrong(0.8, (chance) => {
    const [one, other] = [noSums(), noSums()];
    return () => {
      addSample(one, 1 + 8 * chance(30));
      for (let sample = 0; sample < 9; sample++) addSample(other, 1 + 8 * chance(20));
      return sequentialDifference(one, other, [1, 9]);
    };
  });
  expect(wrong).toBeLessThanOrEqual(0.05);
});

test("an interval is the whole range with no samples, and about twice an ordinary one with many", () => {
  expect(sequentialMean(noSums(), [-1, 1])).toEqual({ value: 0, low: -1, high: 1 });
  expect(sequentialDifference(noSums(), noSums(), [0, 1])).toEqual({ value: 0, low: -1, high: 1 });
  for (const total of [200, 2_000, 200_000]) {
    const sums = shareSums(0.4 * total, total);
    const width = ({ low, high }: Estimate): number => (high - low) / (ratio(sums).high - ratio(sums).low);
    expect(width(sequentialMean(sums, [0, 1]))).toBeLessThan(2);
    expect(width(sequentialDifference(sums, sums, [0, 1])) / Math.SQRT2).toBeLessThan(2.3);
  }
});

test("a real difference between shares is found, with its sign", () => {
  const [better, worse] = [shareSums(180, 300), shareSums(1_080, 2_700)];
  expect(sequentialDifference(better, worse, [0, 1]).low).toBeGreaterThan(0);
  expect(sequentialDifference(worse, better, [0, 1]).high).toBeLessThan(0);
});
