import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { expect, test } from "vitest";
import { Lab } from "../workers/lab.ts";
import { simulateStrategy } from "./simulate-strategy.ts";

const lab = new Lab({ games: GAMES, builtIn: BUILT_IN_PACKS });
const request = { game: "craps", variant: { packs: [], profile: {} }, products: [], seed: "s" };
const covers = ({ low, high }, truth) => low <= truth && truth <= high;

async function coverage(samples, covered) {
  let hits = 0;
  for (let sample = 0; sample < samples; sample++) hits += Number(await covered(`trial-${sample}`));
  return hits / samples;
}

test.each([
  ["pass", 7 / 495, 5000],
  ["dont", 3 / 220, 150_000],
  ["field", 1 / 18, 1000],
])("the interval on %s's edge covers the truth about 95% of the time", async (strategy, truth, rolls) => {
  const share = await coverage(600, async (seed) =>
    covers((await simulateStrategy(lab, { ...request, strategy, rolls, seed })).edge, truth),
  );
  expect(share).toBeGreaterThan(0.925);
  expect(share).toBeLessThan(0.975);
});

test("the interval on the risk of ruin covers the truth about 95% of the time", async () => {
  // One bet of the whole bankroll on the field is lost 20 times in 36.
  const limited = { bankroll: 10, sessions: 100 };
  const share = await coverage(400, async (seed) => {
    const report = await simulateStrategy(lab, { ...request, strategy: "field", rolls: 1, limited, seed });
    return covers(report.limited.riskOfRuin, 20 / 36);
  });
  expect(share).toBeGreaterThan(0.915);
  expect(share).toBeLessThan(0.98);
});

test("a limited bankroll reports its spread", async () => {
  const limited = { bankroll: 10, sessions: 5000 };
  const { finalBankroll } = (await simulateStrategy(lab, { ...request, strategy: "field", rolls: 1, limited })).limited;
  expect(finalBankroll).toMatchObject({ min: 0, median: 0, p75: 20, max: 30 });
  expect(finalBankroll.histogram.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
});

test("a job reports progress with its figures so far, and can be cancelled", async () => {
  const cancel = new AbortController();
  const seen = [];
  const onProgress = (share, report) => seen.push([share, report().rolls]) === 2 && cancel.abort();
  const job = simulateStrategy(
    lab,
    { ...request, strategy: "pass", rolls: 1e12 },
    { signal: cancel.signal, onProgress },
  );
  await expect(job).rejects.toThrow("aborted");
  expect(seen).toEqual([
    [2e-6, 2e6],
    [4e-6, 4e6],
  ]);
});
