import { afterAll, beforeAll, expect, it } from "vitest";
import { bet, playOut, publish } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";

const LEAVE = { type: "LEAVE_TABLE" };

/** A field bet wins the first roll from one of these seeds, and loses it from the other. */
const [QUICK_SEED, SLOW_SEED] = ["a", "b"];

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

/** A test must choose the luck, so this marks a seeded table as ranked before it is read. */
async function openRanked(request) {
  const seat = await visitor.open({ mode: "run", ...request });
  const { db } = server.services;
  await db.$executeRaw`UPDATE "Room" SET "snapshot" = REPLACE("snapshot", '"ranked":false', '"ranked":true') WHERE "id" = ${seat.id}`;
  return seat;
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

it("ranks by antes cleared and then by the rolls that cleared them, whatever came afterwards", async () => {
  const release = await fresh({ "craps.run.lastAnte": 1, "craps.run.initialTarget": 501, "craps.run.bankroll": 500 });
  /** Doubles a field bet until it wins. */
  async function play(player, seed, rollsAfterWinning) {
    const seat = await openRanked({ player, seed });
    let frame = await visitor.look(seat);
    const rollOnce = async (amount) => {
      while (frame.choice)
        frame = await visitor.act(seat, frame.moves.findLast(({ action }) => action.type === "CHOOSE").action);
      await visitor.attempt(seat, { type: "START_ROUND" });
      await visitor.act(seat, bet("field", amount));
      frame = await visitor.act(seat, { type: "ROLL" });
    };
    for (let amount = 5; !frame.view.run.won && rollsAfterWinning !== null; amount *= 2) await rollOnce(amount);
    const won = frame.view.run.rolls;
    for (let more = 0; more < (rollsAfterWinning ?? 0); more++) await rollOnce(5);
    if (rollsAfterWinning === null) await rollOnce(5);
    await visitor.api.rooms.close.mutate(seat);
    return won;
  }
  const slow = await play("Slow", SLOW_SEED, 0);
  await play("Lost", SLOW_SEED, null);
  const quick = await play("Played on", QUICK_SEED, 5);
  await play("Cashed out", QUICK_SEED, 0);
  expect(quick).toBeLessThan(slow);
  expect(await visitor.api.history.bestRuns.query({ game: "craps", release })).toMatchObject([
    { rank: 1, players: ["Played on"], cleared: 1, playsToClear: quick, plays: quick + 5 },
    { rank: 1, players: ["Cashed out"], cleared: 1, playsToClear: quick, plays: quick },
    { rank: 3, players: ["Slow"], cleared: 1, playsToClear: slow },
    { rank: 4, players: ["Lost"], cleared: 0, playsToClear: 0, plays: 1 },
  ]);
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

it("ranks blackjack by stages cleared, and then by the hands that cleared them", async () => {
  const stages = { "blackjack.run.stages": 2, "blackjack.run.stageRounds": 3, "blackjack.run.growth": 1.1 };
  const release = await fresh({ ...stages, "blackjack.run.bankroll": 1500, "blackjack.run.target": 1900 });
  const played = [];
  for (const seed of "abcdefgh") {
    const seat = await openRanked({ game: "blackjack", player: seed, seed });
    const run = { players: [seed], cleared: 0, playsToClear: 0, plays: 0 };
    for (let frame = await visitor.look(seat); !frame.over; ) {
      const { action, range } = ["CHOOSE", "DEAL", "DECLINE_INSURANCE", "STAND"]
        .map((type) => frame.moves.findLast((move) => move.enabled && move.action.type === type))
        .find(Boolean);
      frame = await visitor.act(seat, range ? { ...action, amount: range.max } : action);
      if (action.type === "DEAL") run.plays++;
      const cleared = frame.view.run.stage - 1 + Number(frame.view.run.ended === "won");
      if (cleared > run.cleared) Object.assign(run, { cleared, playsToClear: run.plays });
    }
    played.push(run);
  }
  expect(new Set(played.map(({ cleared }) => cleared))).toEqual(new Set([0, 1, 2]));
  const beats = (a, b) => a.cleared > b.cleared || (a.cleared === b.cleared && a.playsToClear < b.playsToClear);
  const ranked = played.map((run) => ({ ...run, rank: 1 + played.filter((other) => beats(other, run)).length }));
  const listed = await visitor.api.history.bestRuns.query({ game: "blackjack", release });
  expect(listed.toSorted((a, b) => a.players[0].localeCompare(b.players[0]))).toMatchObject(ranked);
});
