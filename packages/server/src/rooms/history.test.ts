import { afterAll, beforeAll, expect, it } from "vitest";
import { bet, playOut, publish } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";

const LEAVE = { type: "LEAVE_TABLE" };

let server: TestServer;
let visitor: Visitor;

beforeAll(async () => {
  server = await TestServer.start();
  visitor = server.visitor();
});
afterAll(() => server.stop());

const fresh = (numbers = {}) => publish(server.services, { "craps.run.cores": 0, ...numbers });
const board = async (of = {}) =>
  (await visitor.api.history.bestRuns.query({ game: "craps", ...of })).map(({ players }) => players.toSorted());

async function roll(seat) {
  for (const action of [bet("pass"), { type: "ROLL" }]) await visitor.act(seat, action);
}

it("ranks a run only among those with the same rules and as many players, counting any who left", async () => {
  await fresh();
  for (const request of [{ player: "Solo" }, { player: "Quick", rules: "quick" }]) {
    const seat = await visitor.open({ mode: "run", ...request });
    await roll(seat);
    await visitor.act(seat, LEAVE);
  }
  const ann = await visitor.open({ mode: "run" });
  const bo = await visitor.join(ann.id, "Bo");
  await roll(ann);
  expect((await visitor.look({ id: ann.id })).room.joiningUnranks).toBe(true);
  for (const seat of [bo, ann]) await visitor.act(seat, LEAVE);

  expect(await board()).toEqual([["Solo"]]);
  expect(await board({ rules: "quick" })).toEqual([["Quick"]]);
  expect(await board({ partySize: 2 })).toEqual([["Ann", "Bo"]]);
  const largest = (rules) => visitor.api.history.largestParty.query({ game: "craps", rules });
  expect([await largest("casino"), await largest("quick")]).toEqual([2, 1]);
});

it("shows a win at the ante that won it", async () => {
  // The first roll that wins anything meets the only target.
  await fresh({ "craps.run.lastAnte": 1, "craps.run.initialTarget": 501, "craps.run.bankroll": 500 });
  const player = await server.user("guest");
  for (const seed of ["a", "b", "c"]) await playOut(player, await player.open({ mode: "run", seed }));
  const { tables } = await player.api.history.tables.query();
  expect(tables.map(({ run }) => run)).toContainEqual(expect.objectContaining({ won: true, stage: 1 }));
  expect(await player.api.history.statistics.query()).toMatchObject([{ bestStage: 1 }]);
});

it("lists an open table as it stands now, in a player's history and in the console", async () => {
  const designer = await server.user("designer");
  const seat = await designer.open({ game: "blackjack", mode: "run", visibility: "invite", seed: "a" });
  const opening = [
    { type: "CHOOSE", option: "cash" },
    { type: "DEAL", amount: 25 },
  ];
  for (const action of [...opening, { type: "DECLINE_INSURANCE" }, { type: "STAND" }])
    await designer.attempt(seat, action);
  const listed = expect.objectContaining({ id: seat.id, summary: expect.stringMatching(/^Round 2 /) });
  expect((await designer.api.history.tables.query()).tables).toContainEqual(listed);
  expect((await designer.api.console.insights.tables.query({})).tables).toContainEqual(listed);
});

it("stores a table's listing as soon as its run begins, for other processes to read", async () => {
  const seat = await visitor.open();
  await visitor.act(seat, { type: "START_RUN" });
  const { listing } = await server.services.db.room.findUnique({ where: { id: seat.id } });
  expect(JSON.parse(listing).summary).toMatch(/^Ante 1/);
});
