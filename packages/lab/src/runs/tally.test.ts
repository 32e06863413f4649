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
  benched: [],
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
