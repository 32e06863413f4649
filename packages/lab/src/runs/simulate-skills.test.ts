import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { expect, test } from "vitest";
import { Lab } from "../workers/lab.ts";
import { simulateRuns } from "./simulate-runs.ts";
import { simulateSkills } from "./simulate-skills.ts";

const lab = new Lab({ games: GAMES, builtIn: BUILT_IN_PACKS });
const arm = { packs: BUILT_IN_PACKS, profile: {} };

test.each(GAMES.map(({ game }) => game.id))("at %s, the stages account for every run and every play", async (game) => {
  const report = await simulateRuns(lab, { game, runs: 6, seed: "s", arm: { ...arm, bot: "quick" } });
  expect(report.stages.reduce((sum, { ended }) => sum + ended, report.endings.won ?? 0)).toBe(6);
  const [first] = report.stages;
  expect(first).toMatchObject({ stage: 1, runs: 6 });
  expect(first.inputs).toBeGreaterThan(first.plays);
  expect(first.stakedShare).toBeGreaterThan(0);
  expect(first.stakedShare).toBeLessThan(1);
  expect(first.lostToWon).toBeCloseTo(first.lostStakes / first.winnings);
});

test("a chip fires only if it changes something at the table, whatever the bot imagines", async () => {
  const profile = { "craps.run.lastAnte": 1, "craps/front-line.tip": 0 };
  const grant = ["craps/front-line", "craps/compound-interest"];
  const { unused } = await simulateRuns(lab, {
    game: "craps",
    runs: 4,
    seed: "s",
    arm: { ...arm, profile, grant, bot: "quick" },
  });
  expect(unused.neverFired).toContain("craps/front-line");
  expect(unused.neverFired).not.toContain("craps/compound-interest");
});

test("the casual bot plays the same seeds beside the best, unless a bot is named", async () => {
  const request = {
    game: "craps",
    runs: 2,
    seed: "s",
    arm: { ...arm, profile: { ...arm.profile, "craps.run.lastAnte": 1 } },
  };
  const { bot, casual } = await simulateSkills(lab, request);
  expect(bot).toBe("best");
  expect(casual).toEqual(await simulateSkills(lab, { ...request, arm: { ...request.arm, bot: "casual" } }));
});
