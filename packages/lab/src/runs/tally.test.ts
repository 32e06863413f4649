import { expect, test } from "vitest";
import { RunTally } from "./tally.ts";

const run = (stage, picked = [], offered = []) => ({
  won: stage === 3,
  ended: stage === 3 ? "won" : "bust",
  stage,
  plays: 10 * stage,
  score: 0,
  bankroll: 0,
  offered,
  picked,
  granted: [],
  fired: [],
  benched: [],
  stages: [],
});

test("lift is measured against the runs that got as far, so a late pick gets no credit for surviving", () => {
  const tally = new RunTally();
  const runs = [
    run(1),
    run(1),
    run(1),
    run(1),
    run(2, [["late", 2]]),
    run(3, [
      ["late", 2],
      ["good", 2],
    ]),
    run(2, [], ["good"]),
    run(3),
  ];
  for (const each of runs) tally.add(each);
  const report = tally.report();
  expect(report).toMatchObject({ runs: 8, winRate: 0.25, endings: { won: 2, bust: 6 }, winningPlays: { median: 30 } });
  expect(report.survival.map(({ value }) => value)).toEqual([1, 0.5, 0.25]);
  expect(report.products).toMatchObject([
    { id: "good", offerRate: 0.25, pickRate: 0.5, lift: { value: 0.5 } },
    { id: "late", offerRate: 0.25, pickRate: 1, lift: { value: 0 } },
  ]);
});

test("each stage says how many runs ended in it, what it took and what was at risk", () => {
  const tally = new RunTally();
  const play = (stage, inputs, staked, won, lost) => ({ stage, inputs, plays: 4, staked, won, lost });
  tally.add({ ...run(1), stages: [play(1, 10, 2, 0, 100)] });
  tally.add({ ...run(3), stages: [play(1, 30, 0.4, 400, 20), play(2, 7, 0.2, 0, 0)] });
  const { stages, winningInputs } = tally.report();
  expect(stages).toMatchObject([
    { runs: 2, ended: 1, endRate: { value: 0.5 }, inputs: 20, plays: 4, stakedShare: 0.3, lostToWon: 0.3 },
    { runs: 1, ended: 0, inputs: 7, stakedShare: 0.05, lostToWon: null },
  ]);
  expect(winningInputs.median).toBe(37);
});

test("a product that was never offered, picked or fired is named, and one outside the pool is not", () => {
  const hooked = ["unseen", "off", "shunned", "dud", "good"].map((id) => ({ id, hooks: ["onPostResolve"] }));
  const tally = new RunTally([...hooked, { id: "copier", hooks: [] }], { "off.enabled": false });
  const picked = ["good", "copier"].map((id) => [id, 1]);
  tally.add({ ...run(1, picked, ["shunned"]), granted: ["dud"], fired: ["good"] });
  tally.add(run(1, picked));
  const { unused, products } = tally.report();
  expect(unused).toEqual({ neverOffered: ["unseen"], neverPicked: ["shunned"], neverFired: ["dud"] });
  expect(products.map(({ id, fireRate }) => [id, fireRate])).toEqual([
    ["copier", null],
    ["good", 0.5],
    ["shunned", null],
  ]);
});
