import { Stream } from "@boxman/engine";
import { expect, test } from "vitest";
import { addSample, noSums } from "../statistics/intervals.ts";
import { reasonToStop, watchedChange } from "./early-stop.ts";

const RUNS = 2000;

/** Plays comparisons in which `gained` percent of pairs are won only by the first side, and `lost` only by the other. */
function comparisons(count: number, gained: number, lost: number) {
  const draws = new Stream("early stop", `${gained} ${lost}`);
  return Array.from({ length: count }, () => {
    const gaps = noSums();
    while (gaps.n < RUNS && !reasonToStop(gaps, RUNS)) {
      for (let pair = 0; pair < 20; pair++) {
        const drawn = draws.below(100);
        addSample(gaps, drawn < gained ? 1 : -Number(drawn < gained + lost));
      }
    }
    return { runs: gaps.n, because: reasonToStop(gaps, RUNS)?.because, ...watchedChange(gaps, RUNS) };
  });
}

test.each([
  [15, 15],
  [18, 13],
  [1, 0],
])("the interval holds the truth 19 times in 20, wherever it stops, at %i%% gained and %i%% lost", (gained, lost) => {
  const truth = (gained - lost) / 100;
  const wrong = comparisons(400, gained, lost).filter(({ low, high }) => truth < low || truth > high);
  // That allows for chance in 400 trials, and is far below the one in four of an ordinary interval that is watched.
  expect(wrong.length).toBeLessThanOrEqual(28);
});

test("a large change and no change are both clear within a few hundred runs, and a doubtful one is played out", () => {
  for (const { runs, because } of comparisons(20, 30, 5)) expect([runs <= 300, because]).toEqual([true, "differs"]);
  expect(comparisons(1, 0, 0)).toMatchObject([{ runs: 480, because: "alike" }]);
  expect(comparisons(1, 15, 15)).toMatchObject([{ runs: RUNS, because: undefined }]);
});
