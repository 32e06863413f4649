import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { compileOrThrow } from "@boxman/packs/compile";
import { expect, test } from "vitest";
import { simulateRuns } from "../runs/simulate-runs.ts";
import { Lab } from "../workers/lab.ts";
import { searchPairs } from "./search-pairs.ts";
import { tune } from "./tune.ts";

const lab = new Lab({ games: GAMES, builtIn: BUILT_IN_PACKS });
/** This profile gives short runs on the pass line, with almost no shop. */
const profile = {
  "craps.run.bankroll": 200,
  "craps.run.maxBet": 30,
  "craps.run.initialTarget": 400,
  "craps.run.anteMultiplier": 3,
  "craps.run.sevenOuts": 3,
  "craps.run.lastAnte": 4,
  "craps.run.cores": 0,
  "craps.boss.every": 0,
};
const request = { game: "craps", rules: "quick", bot: "never-spends", seed: "design" };

test("the search finds a planted pair, in the one slot order that breaks the game", async () => {
  const chip = (id, payout) => [
    `chips/${id}.ts`,
    `import { defineChip, payInstead } from "@boxman/sdk";
    export default defineChip({ id: "${id}", name: "A", side: "bettor", text: "A.",
      onPostResolve: (events) => events.map((e) => payInstead(e, ${payout})) });`,
  ];
  const chips = [
    chip("lock", "e.payout % 1000 === 77 ? 1e6 : e.payout"),
    chip("strong", "e.payout * 3"),
    chip("plain", "e.payout + 10"),
    chip("key", "77"),
    chip("idle", "e.payout"),
  ];
  const source = { "pack.json": '{"name":"planted","version":"1.0.0","game":"craps"}', ...Object.fromEntries(chips) };
  const pack = await compileOrThrow(source, [GAMES[0].game]);
  const report = await searchPairs(lab, {
    ...request,
    variant: { packs: [pack], profile, trust: true },
    top: 3,
    runs: 40,
  });
  expect(report.candidates).toBe(20);
  expect(report.pairs[0].products).toEqual(["planted/key", "planted/lock"]);
  expect(report.pairs[0].gain.low).toBeGreaterThan(report.pairs[1].gain.high);
  expect(report.pairs[0].orderGain.low).toBeGreaterThan(0);
});

const tuning = { ...request, variant: { packs: [], profile: { ...profile, "craps.run.lastAnte": 1 } }, runs: 600 };

test("the tuner finds which way each knob helps, and hits its target on fresh seeds", async () => {
  const knobs = [
    { key: "craps.run.initialTarget", min: 210, max: 800 },
    { key: "craps.run.bankroll", min: 100, max: 395 },
  ];
  // Every stake is the maximum, so the win rate rises in steps. The target is one that some numbers are known to give.
  const known = { ...tuning.variant.profile, "craps.run.initialTarget": 338, "craps.run.bankroll": 263 };
  const arm = { packs: [], profile: known, bot: request.bot };
  const { winRate } = await simulateRuns(lab, { game: "craps", rules: "quick", seed: "known", runs: 1200, arm });
  const { trials, changes, confirmed, hit } = await tune(lab, { ...tuning, winRate, knobs });
  expect(trials[0].wins.high).toBeLessThan(0.25);
  expect(changes["craps.run.initialTarget"]).toBeLessThan(400);
  expect(changes["craps.run.bankroll"]).toBeGreaterThan(200);
  expect(Math.abs(confirmed.value - winRate)).toBeLessThan(0.05);
  expect(hit).toBe(true);
});

test("the tuner says when its knobs cannot reach the target", async () => {
  const knobs = [{ key: "craps.pace.betSeconds" }];
  expect(await tune(lab, { ...tuning, runs: 100, winRate: 0.9, knobs })).toMatchObject({
    changes: {},
    hit: false,
    advice: expect.stringContaining("do not reach"),
  });
});

test("the tuner says when the win rate jumps over the target", async () => {
  // The bankroll of 200 reaches a target of 200 at once, and it takes a win to reach 201.
  const knobs = [{ key: "craps.run.initialTarget", min: 200, max: 205 }];
  expect((await tune(lab, { ...tuning, winRate: 0.89, knobs })).advice).toContain("jumps over");
});
