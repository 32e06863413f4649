import { RunMemory, simulateRuns } from "@boxman/lab";
import { afterAll, afterEach, beforeAll, expect, it, vi } from "vitest";
import { BONUS, draftWith, PLANTED_PAIR, SHORT_RUN, ship } from "../../../test/designing.ts";
import { TestServer } from "../../../test/test-server.ts";
import type { Api, Visitor } from "../../../test/visitor.ts";
import type { Job } from "../../jobs/jobs.ts";

const CRAPS = { game: "craps", profile: "standard" };

let server: TestServer;
let designer: Visitor;
let lab: Api["console"]["lab"];
beforeAll(async () => {
  server = await TestServer.start();
  designer = await server.user("designer");
  ({ lab } = designer.api.console);
  await ship(designer.api, SHORT_RUN);
});
// Jobs of a kind take turns, so one that a failing test left running would fail the rest.
afterEach(() => server.services.db.job.updateMany({ where: { state: "running" }, data: { state: "cancelled" } }));
afterAll(() => server.stop());

/** The job as it is once `until` holds, or once it is over. */
async function follow(kind, id, until = () => false) {
  let last: Job | undefined;
  for await (last of server.services.console.experiments[kind].watch(id, undefined)) if (until(last)) break;
  return last;
}

it("plays a draft against live on the same seeds, so an edit that no run meets changes nothing", async () => {
  const { draft } = await draftWith(designer.api, { "value:standard:craps.pace.absences": 3 });
  const { result } = await follow("simulations", await lab.simulate.mutate({ ...CRAPS, draft, runs: 20 }));
  expect(result.difference.stage).toEqual({ value: 0, low: 0, high: 0 });
  const { release } = await designer.api.console.releases.live.query();
  expect(await lab.simulated.query({ ...CRAPS, release })).toEqual({ ...result.against, bot: "quick" });
  expect(await lab.simulations.list.query({ subject: draft })).toMatchObject([{ state: "done", input: { runs: 20 } }]);
});

it("stops once the change in win rate is clear, and says after how many runs, unless it is told to play them all", async () => {
  const { draft } = await draftWith(designer.api, { "value:standard:craps.run.initialTarget": 1_000_000 });
  const preview = async (more = {}) =>
    (await follow("simulations", await lab.simulate.mutate({ ...CRAPS, draft, runs: 230, ...more }))).result;
  expect(await preview({ stopsEarly: false })).toSatisfy(({ runs, stopped }) => runs === 230 && !stopped);
  const { runs, stopped, difference } = await preview();
  expect([runs >= 200 && runs < 230, stopped, difference.winRate.high < 0]).toEqual([
    true,
    { because: "differs" },
    true,
  ]);
  expect(await lab.effects.query({ draft })).toMatchObject([{ runs, stopped, input: { bot: "quick", runs: 230 } }]);
});

it("plays a draft's new mode against the live default profile", async () => {
  const mode = { id: "poor", name: "Poor", text: "Far to go.", changes: { "craps.run.initialTarget": 1_000_000 } };
  const { draft } = await draftWith(designer.api, { "file:house-craps:modes/poor.json": JSON.stringify(mode) });
  const request = { game: "craps", profile: "house-craps/poor", draft, runs: 20 };
  const { input, result } = await follow("simulations", await lab.simulate.mutate(request));
  expect(input.against.profile).toBe("standard");
  expect(result.difference.winRate.value).toBeLessThan(0);
});

it("sends no figures until they have intervals that JSON can hold", async () => {
  const { console } = server.services;
  const arm = await console.experiments.variant({ ...CRAPS, release: (await server.services.releases.live()).id });
  const lows = [];
  const onProgress = (_share, figures) => lows.push(figures().stage.low);
  await simulateRuns(console.lab, { game: "craps", runs: 3, seed: "first", arm }, { onProgress });
  expect(lows).toEqual([expect.toSatisfy(Number.isFinite), expect.toSatisfy(Number.isFinite)]);
});

it("gives the same figures whether or not it had a head start on the live side", async () => {
  const { draft } = await draftWith(designer.api, { [BONUS]: 9 });
  const preview = async () =>
    (await follow("simulations", await lab.simulate.mutate({ ...CRAPS, draft, runs: 60 }))).result;
  await server.restart();
  const unprepared = await preview();
  expect(unprepared.runs).toBe(60);
  await server.restart();
  const kept = vi.spyOn(RunMemory.prototype, "keep");
  await lab.ready.mutate(CRAPS);
  await expect.poll(() => kept.mock.calls.length).toBeGreaterThan(3);
  kept.mockRestore();
  expect(await preview()).toEqual(unprepared);
  expect(await preview()).toEqual(unprepared);
});

it("shows figures as a job runs, takes it up again after a restart, and cancels it", async () => {
  const id = await lab.simulate.mutate({ ...CRAPS, draft: null, runs: 100_000 });
  const running = ({ state, progress }) => state === "running" && progress?.report.runs > 0;
  expect((await follow("simulations", id, running)).progress.share).toBeLessThan(1);
  await server.restart();
  expect((await follow("simulations", id, running)).state).toBe("running");
  await lab.cancel.mutate({ id });
  expect((await follow("simulations", id)).state).toBe("cancelled");
});

it("finds a planted pair, in the order that breaks it", async () => {
  const { draft } = await draftWith(designer.api, PLANTED_PAIR);
  const among = ["house-craps/lock", "craps/six-appeal", "house-craps/key"];
  const { result } = await follow(
    "searches",
    await lab.search.mutate({ ...CRAPS, draft, among, runs: 50, bot: "random" }),
  );
  expect(result.pairs[0].products).toEqual(["house-craps/key", "house-craps/lock"]);
  expect(result.pairs[0].gain.low).toBeGreaterThan(0);
});

it("finds lines of play, and opens a replay in which one wins", async () => {
  const { draft } = await draftWith(designer.api, { "value:standard:craps.run.lastAnte": 1 });
  const id = await lab.findExploits.mutate({ ...CRAPS, draft, runs: 20 });
  await expect(lab.replayExploit.mutate({ id, line: 9 })).rejects.toThrow("no such line");
  const { result } = await follow("exploits", id);
  expect(result.lines[0]).toMatchObject({ words: expect.stringContaining("It plays"), replay: { won: true } });
  const table = await lab.replayExploit.mutate({ id, line: 0 });
  const { steps, next } = await designer.api.rooms.replay.query({ id: table });
  expect(next).toBeNull();
  expect(steps.flatMap(({ events }) => events)).toContainEqual(
    expect.objectContaining({ type: "RUN_ENDED", ended: "won" }),
  );
});

it("tunes a draft to a win rate, and names a knob that cannot be tuned", async () => {
  const { draft } = await draftWith(designer.api, { "value:standard:craps.run.lastAnte": 1 });
  const tune = async (key) =>
    follow("tunings", await lab.tune.mutate({ ...CRAPS, draft, runs: 100, winRate: 0.35, knobs: [{ key }] }));
  const { result } = await tune("craps.run.initialTarget");
  expect(Object.keys(result.changes)).toEqual(["craps.run.initialTarget"]);
  expect(Math.abs(result.confirmed.value - 0.35)).toBeLessThan(0.15);
  expect(await tune("craps.crapless")).toMatchObject({
    state: "failed",
    error: expect.stringContaining("craps.crapless is not a number"),
  });
});

it("gives a product's exact edge under the draft's numbers", async () => {
  const { draft } = await draftWith(designer.api, { [BONUS]: 100 });
  const { bets } = await lab.edges.query({ ...CRAPS, draft, product: "craps/six-appeal" });
  // The 6 wins 5 times in 11, at 7 to 6 or at twice that.
  expect(bets).toMatchObject([{ without: { bet: "place-6", edge: "1/66" }, with: { edge: "-17/33" } }]);
  // These dice make only 6 and 7, and each as often as the other.
  const edited = await lab.edges.query({ ...CRAPS, draft, product: "craps/six-appeal", dice: "333333,333444" });
  expect(edited.bets).toMatchObject([{ without: { bet: "place-6", edge: "-1/12" }, with: { edge: "-2/3" } }]);
});

it("has the best bot and the casual one play what an earlier simulation did, without replacing it", async () => {
  const { draft } = await draftWith(designer.api, {
    "value:standard:craps.run.initialTarget": 1_000_000_000,
    "value:standard:craps.run.sevenOuts": 1,
  });
  const id = await lab.simulate.mutate({ ...CRAPS, draft, runs: 20, rules: "quick" });
  const { input, result } = await follow("simulations", await lab.simulateSkills.mutate({ id }));
  expect(input).toMatchObject({ rules: "quick", runs: 20, skillsOf: id });
  expect(result).toMatchObject({ bot: "best", winRate: 0, casual: { bot: "casual", stages: [{ ended: 20 }] } });
  expect(await lab.simulations.list.query({ subject: draft })).toMatchObject([{ id }]);
});
