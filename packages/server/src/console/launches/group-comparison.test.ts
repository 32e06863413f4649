import { expect, it } from "vitest";
import { alarmsIn, findsEasier } from "../../../test/rollout-trial.ts";
import { groupOf } from "../../releases/groups.ts";
import { GroupTally } from "./group-tally.ts";

// `npm run bench rollouts` runs these trials many more times, with more players and more looks.

it("raises a false alarm in at most 5% of rollouts that change nothing, though they are watched and raised", () => {
  const steps = [
    [10, 800],
    [50, 400],
  ];
  expect(alarmsIn(100, { steps, effect: 0, lookEvery: 20 }).length).toBeLessThanOrEqual(5);
});

it("finds a difference of ten points in the win rate", () => {
  expect(alarmsIn(10, { steps: [[10, 50_000]], effect: 0.1, lookEvery: 200 }).filter(findsEasier)).toHaveLength(10);
});

it("warns of the split when a third of the staged group never reaches a table", () => {
  const alarms = alarmsIn(5, { steps: [[10, 20_000]], effect: 0, lookEvery: 200, lost: 1 / 3 });
  expect(alarms.filter(({ step }) => step.split.off)).toHaveLength(5);
});

it("stages the share that was asked for, only adds players as it rises, and picks others for another draft", () => {
  const players = Array.from({ length: 10_000 }, (_, n) => `player-${n}`);
  const staged = (draftId, share) => players.filter((id) => groupOf({ id: "", draftId, share }, id).staged);
  const [tenth, quarter, other] = [staged("one", 10), new Set(staged("one", 25)), new Set(staged("other", 10))];
  expect(Math.abs(tenth.length - 1000)).toBeLessThan(100);
  expect(Math.abs(quarter.size - 2500)).toBeLessThan(150);
  expect(tenth.every((id) => quarter.has(id))).toBe(true);
  expect(Math.abs(tenth.filter((id) => other.has(id)).length - 100)).toBeLessThan(40);
});

it("counts a return from 12 to 48 hours after a first table, once those hours are over", () => {
  const HOUR = 3_600_000;
  const tally = new GroupTally(100 * HOUR);
  const table = { staged: true, share: 10, game: "craps", profile: "standard", faulted: false, run: null };
  for (const hours of [
    [0, 11],
    [0, 13],
    [0, 49],
    [60, 80],
  ]) {
    tally.addPlayer(hours.map((hour) => ({ ...table, openedAt: hour * HOUR })));
  }
  expect(tally.step(10).returns.staged).toEqual({ players: 3, hits: 1 });
});
