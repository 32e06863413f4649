import { BUILT_IN_PACKS } from "@boxman/catalog";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { chip, chipPath, draftWith, refusalOf, SHORT_RUN, ship } from "../../test/designing.ts";
import { POSTGRES } from "../../test/place.ts";
import { bet, playOut, publish } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import type { Seated, Visitor } from "../../test/visitor.ts";
import { groupOf } from "../releases/groups.ts";
import { verifyRecord } from "../rooms/verify.ts";
import { streakOf } from "./days.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const EVENT = "house-craps/harvest";
const MODE_FILE = "file:house-craps:modes/harvest.json";
/** Every test sets the clock from this noon, so that none depends on the time at which it runs. */
const NOON = Math.ceil(Date.now() / DAY) * DAY + 12 * HOUR;

let server: TestServer;
let admin: Visitor;

beforeAll(async () => {
  // The server sweeps its tables four times a second.
  server = await TestServer.start({ environment: { BOXMAN_LIMITS: "signInsPerMinute=1000,idleSeconds=1" } });
  admin = await server.user("admin");
});
afterAll(() => server.stop());
afterEach(() => vi.restoreAllMocks());

const clock = (sinceNoon: number) => vi.spyOn(Date, "now").mockReturnValue(NOON + sinceNoon);
const dayAt = (sinceNoon: number) => new Date(NOON + sinceNoon).toISOString().slice(0, 10);
const enter = (visitor: Visitor, body: object) =>
  visitor.send<Seated & { code: string }>("POST", "/api/rooms", { body: { game: "craps", player: "Ann", ...body } });
const refusal = async (answer) => `${(await answer).status} ${(await answer).body.code}`;
const names = async (of = {}) =>
  (await admin.api.history.bestRuns.query({ game: "craps", ...of })).map(({ players }) => players.join()).toSorted();
const audited = async (area) =>
  (await admin.api.console.people.audit.query({ area })).entries.map(({ action }) => action).toSorted();
const closedAt = async ({ id }) => (await server.services.db.room.findUnique({ where: { id } })).closedAt;

async function roll(visitor: Visitor, seat: Seated) {
  await visitor.act(seat, bet("pass"));
  return visitor.act(seat, { type: "ROLL" });
}

async function playOnce(request: object) {
  const seat = await admin.open({ mode: "run", ...request });
  await roll(admin, seat);
  await admin.act(seat, { type: "LEAVE_TABLE" });
}

describe("an event", () => {
  const harvest = (starts: number, ends: number) => {
    const event = { starts: new Date(NOON + starts).toISOString(), ends: new Date(NOON + ends).toISOString() };
    return JSON.stringify({ id: "harvest", name: "Harvest", text: "Pumpkins.", event });
  };
  const listed = async () => (await admin.ok("GET", "/api/events?game=craps")).events.find(({ id }) => id === EVENT);

  beforeAll(() =>
    ship(admin.api, {
      "value:standard:craps.run.cores": 0,
      [MODE_FILE]: harvest(HOUR, 3 * HOUR),
      "file:house-craps:modes/harder.json": '{"id": "harder", "name": "Harder", "text": "Too.", "extends": "harvest"}',
      [chipPath("pumpkin")]: chip("pumpkin").replace("side:", 'mode: "harvest", side:'),
    }),
  );

  it.each([
    [HOUR - 1, "upcoming", "EVENT_NOT_STARTED"],
    [3 * HOUR, "ended", "EVENT_ENDED"],
  ])("cannot be entered by any road outside its dates (%i)", async (time, state, code) => {
    clock(time);
    const visitor = server.visitor();
    expect(await listed()).toMatchObject({ name: "Harvest", state });
    for (const body of [
      { event: EVENT },
      { mode: EVENT },
      { mode: "run", profile: EVENT },
      { mode: "house-craps/harder" },
    ])
      expect(await refusal(enter(visitor, body))).toBe(`409 ${code}`);
    const { release, modes } = await visitor.api.rooms.options.query();
    expect(JSON.stringify([modes, await visitor.ok("GET", "/api/modes")])).not.toContain("house-craps");
    const preview = { release, game: "craps", mode: EVENT, player: "Ann" } as const;
    expect(await refusalOf(visitor.api.preview.open.mutate(preview))).toBe(code);
    expect(await refusalOf(admin.api.preview.open.mutate(preview))).toBe("not refused");
  });

  it("shows its own rows only to staff until it starts", async () => {
    clock(HOUR - 1);
    const visitor = server.visitor();
    const { release } = await visitor.api.rooms.options.query();
    const { id } = await visitor.open();
    const rowsOf = (who, profile) => who.send("GET", `/api/releases/${release}/craps/${encodeURIComponent(profile)}`);
    const seen = async (who) => {
      const answers = [(await rowsOf(who, "standard")).body, await who.api.rooms.cards.query({ id })];
      return [...answers.map((each) => JSON.stringify(each).includes("pumpkin")), (await rowsOf(who, EVENT)).status];
    };
    expect(await seen(visitor)).toEqual([false, false, 409]);
    expect(await seen(admin)).toEqual([true, true, 200]);
    clock(HOUR);
    expect(await seen(visitor)).toEqual([true, true, 200]);
  });

  it("is left out of a record until it starts, and holds back a record that needs its pack", async () => {
    clock(HOUR - 1);
    const visitor = server.visitor();
    const record = async (id) => {
      const { status, body } = await visitor.send("GET", `/api/rooms/${id}/record`);
      if (status !== 200) return body.code;
      const games = server.services.games.map(({ game }) => game);
      const { actions, replayed } = await verifyRecord([JSON.stringify(body)], { games, trusted: BUILT_IN_PACKS });
      return [JSON.stringify(body).includes("pumpkin"), replayed === actions];
    };
    const closedTable = async () => {
      const seat = await visitor.open();
      await roll(visitor, seat);
      await visitor.api.rooms.close.mutate(seat);
      return seat.id;
    };
    const without = await closedTable();
    await ship(admin.api, { [chipPath("turnip")]: chip("turnip") });
    const needing = await closedTable();
    expect([await record(without), await record(needing)]).toEqual([[false, true], "EVENT_NOT_STARTED"]);
    clock(HOUR);
    expect(await record(needing)).toEqual([true, true]);
  });

  it("refuses a wrong request or wrong dates, and says why", async () => {
    clock(HOUR);
    expect((await enter(admin, { event: "house-craps/harvst" })).body.message).toContain(`Did you mean "${EVENT}"`);
    expect(await refusal(enter(admin, { event: EVENT, mode: "free" }))).toBe("400 INVALID_REQUEST");
    expect(await refusal(enter(admin, {}))).toBe("400 INVALID_REQUEST");
    await expect(ship(admin.api, { [MODE_FILE]: harvest(HOUR, HOUR) })).rejects.toThrow("must end after it starts");
    await expect(ship(admin.api, { [MODE_FILE]: harvest(0, HOUR).replaceAll("Z", "") })).rejects.toThrow("its zone");
  });

  it("keeps its board through a hotfix, closes its tables after the grace, and stays in the archive", async () => {
    clock(HOUR);
    await playOnce({ event: EVENT, player: "Before" });
    const late = await admin.open({ mode: EVENT, player: "Late" });
    expect((await roll(admin, late)).room).toMatchObject({ event: EVENT, closesAt: NOON + 4 * HOUR });
    await ship(admin.api, { "value:standard:house-craps/pumpkin.size": 60, [MODE_FILE]: harvest(HOUR, 5 * HOUR) });
    await playOnce({ event: EVENT, player: "After" });
    expect(await names({ event: EVENT })).toEqual(["After", "Before"]);
    expect(await names()).toEqual([]);

    await server.services.events.follow();
    clock(6 * HOUR - 1);
    expect((await admin.look(late)).room).toMatchObject({ closed: false, closesAt: NOON + 6 * HOUR });
    clock(6 * HOUR);
    expect(await refusal(admin.attempt(late, bet("field")))).toBe("409 TABLE_CLOSED");

    const gone = [MODE_FILE, "file:house-craps:modes/harder.json", chipPath("pumpkin")];
    await ship(admin.api, Object.fromEntries(gone.map((path) => [path, null])));
    expect(await listed()).toMatchObject({ name: "Harvest", state: "ended", endsAt: NOON + 5 * HOUR });
    expect(await names({ event: EVENT })).toEqual(["After", "Before", "Late"]);
    expect(await audited("event")).toEqual(["event.begin", "event.begin"]);
  });

  it("is seen only by the staged group while its release is staged, and the daily run stays on live", async () => {
    clock(HOUR - DAY);
    const event = "house-craps/fair";
    const file = harvest(-DAY, DAY).replaceAll("harvest", "fair");
    const draft = await draftWith(admin.api, { "file:house-craps:modes/fair.json": file });
    const { launches } = admin.api.console;
    await launches.create.mutate({ ...draft, note: "Half", share: 50 });
    const launch = await server.services.db.launch.findFirst({ where: { state: "staged" } });
    const byGroup = new Map<boolean, Visitor & { id: string }>();
    while (byGroup.size < 2) {
      const guest = await server.user("guest");
      byGroup.set(groupOf(launch, guest.id).staged, guest);
    }
    const [staged, other] = [byGroup.get(true), byGroup.get(false)];
    const sees = async (visitor) => JSON.stringify(await visitor.ok("GET", "/api/events")).includes(event);
    expect((await enter(staged, { event })).status).toBe(200);
    expect([await sees(staged), await sees(other), await sees(server.visitor())]).toEqual([true, false, false]);
    expect(await refusal(enter(other, { event }))).toBe("404 NO_SUCH_EVENT");
    expect(await refusalOf(other.api.history.bestRuns.query({ game: "craps", event }))).toBe("NO_SUCH_EVENT");

    await server.services.db.user.update({ where: { id: staged.id }, data: { role: "player" } });
    const daily = (await enter(staged, { event: "daily", game: "blackjack" })).body;
    expect((await staged.look(daily)).room.release).toBe(launch.baseId);
    await launches.stop.mutate({ launch: launch.id });
  });
});

it("keeps a season's boards through releases, and a run in the season in which it began", async () => {
  await playOnce({ player: "Early" });
  await publish(server.services, { "craps.run.cores": 0, "craps.table.minBet": 2 });
  const open = await admin.open({ mode: "run", player: "Between" });
  expect(await names()).toEqual(["Early"]);

  const start = (visitor) => refusalOf(visitor.api.console.boards.startSeason.mutate({ after: 1, name: "Spring" }));
  expect(await start(await server.user("editor"))).toBe("FORBIDDEN");
  expect((await Promise.all([start(admin), start(admin)])).toSorted()).toEqual(["SEASON_CONFLICT", "not refused"]);
  await roll(admin, open);
  await admin.act(open, { type: "LEAVE_TABLE" });
  await playOnce({ player: "Next" });
  expect([await names(), await names({ season: 1 })]).toEqual([["Next"], ["Between", "Early"]]);
  expect(await admin.api.history.seasons.query()).toMatchObject([{ name: "Spring" }, { number: 1 }]);
  expect(await audited("season")).toEqual(["season.start"]);
});

describe("the daily run", () => {
  const DAILY = { event: "daily" };
  let ann: Visitor;
  let bo: Visitor;
  let anns: Seated;
  let bos: Seated;
  let seed: string;

  beforeAll(async () => {
    [ann, bo] = [await server.user("player"), await server.user("player")];
    await ship(admin.api, SHORT_RUN);
  });

  it("has no guest, practice or altered attempt", async () => {
    clock(0);
    expect(await refusal(enter(server.visitor(), DAILY))).toBe("401 UNAUTHENTICATED");
    expect(await refusal(enter(await server.user("guest"), DAILY))).toBe("403 FORBIDDEN");
    for (const more of [
      { seed: "a" },
      { profile: "easy" },
      { rules: "quick" },
      { visibility: "public" },
      { mode: "free" },
    ])
      expect(await refusal(enter(ann, { ...DAILY, ...more }))).toBe("400 INVALID_REQUEST");
    expect(await server.services.db.dailyAttempt.count({ where: { day: dayAt(0) } })).toBe(0);
  });

  it("gives requests at once one table each, and everyone one seed and release, whatever is published", async () => {
    clock(0);
    const answers = await Promise.all([ann, ann, ann, admin].map((each) => enter(each, DAILY)));
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(2);
    anns = answers[0].body;
    await publish(server.services, { "craps.run.bankroll": 501 });
    bos = (await enter(bo, { ...DAILY, mode: "run", player: "Bo" })).body;
    const [first, second] = [await ann.look(anns), await bo.look(bos)];
    const { seedHash, release } = first.room;
    expect(second.room).toMatchObject({
      seedHash,
      release,
      ranked: true,
      event: "daily",
      day: dayAt(0),
      openRoles: [],
    });
    const { history } = (await roll(ann, anns)).view;
    expect((await roll(bo, bos)).view.history).toEqual([history[0]]);
    const blackjack = (await enter(ann, { ...DAILY, game: "blackjack" })).body;
    expect((await ann.act(blackjack, { type: "LEAVE_TABLE" })).room.seedHash).not.toBe(seedHash);
    expect((await ann.api.rooms.events.query(blackjack)).events).not.toEqual([]);
    ({ seed } = await server.services.db.room.findUnique({ where: { id: anns.id } }));
    const { entries } = await admin.api.console.people.audit.query({ area: "daily" });
    expect(entries.filter(({ subject }) => subject === `craps ${dayAt(0)}`)).toMatchObject([{ action: "daily.begin" }]);
  });

  it("shows nobody else an open or a closed table, and nobody its seed, until the grace is over", async () => {
    clock(0);
    const frames = await playOut(ann, anns);
    expect(await refusal(enter(ann, DAILY))).toBe("409 ATTEMPT_TAKEN");
    const today = await ann.api.events.daily.query({ game: "craps" });
    expect(today).toMatchObject({
      streak: 1,
      attempt: { closed: true, share: expect.stringMatching(/Cleared (no antes|\d+ antes? in \d+ rolls?)\n/) },
    });
    expect(today.attempt.share).not.toContain(anns.id);
    expect(JSON.stringify(await admin.api.console.insights.tables.query({}))).not.toContain(bos.id);

    clock(13 * HOUR - 1);
    for (const { id } of [anns, bos]) {
      for (const visitor of [server.visitor(), admin]) {
        const { rooms } = visitor.api;
        const roads = [
          rooms.get.query({ id }),
          rooms.events.query({ id }),
          rooms.replay.query({ id }),
          rooms.join.mutate({ id, player: "Cy", role: "spectator" }),
          rooms.join.mutate({ id, player: "Cy", role: "bettor" }),
          visitor.watch({ id }),
        ];
        expect(await Promise.all(roads.map(refusalOf))).toEqual(roads.map(() => "TABLE_SEALED"));
      }
      expect(await refusal(ann.send("GET", `/api/rooms/${id}/record`, anns))).toBe("403 TABLE_SEALED");
    }
    const board = await admin.api.history.bestRuns.query({ game: "craps", ...DAILY, day: dayAt(0) });
    expect(board).toMatchObject([{ players: ["Ann"], roomId: null, plays: null, ended: null }]);
    const { release } = frames[0].room;
    expect([await names(), await names({ release })]).toEqual([["Next"], []]);
    const played = await admin.api.console.insights.played.query({ release, game: "craps", profile: "standard" });
    expect(played.runs).toBe(0);
    expect(await server.services.db.productTotal.count({ where: { releaseId: release } })).toBe(0);
    const shown = [
      frames,
      await ann.look(anns),
      await ann.api.history.tables.query({}),
      await ann.api.rooms.events.query(anns),
      await ann.api.events.daily.query({ game: "craps", day: dayAt(0) }),
      await admin.api.console.people.audit.query({ area: "" }),
    ];
    expect(JSON.stringify(shown)).not.toContain(seed);
    expect((await bo.look(bos)).room.closed).toBe(false);
  });

  it("closes a table that was left open, and then shows the seed, the replays and the records", async () => {
    clock(13 * HOUR);
    await expect.poll(() => closedAt(bos), { timeout: 20_000 }).not.toBeNull();
    expect(await refusal(bo.attempt(bos, bet("field")))).toBe("409 TABLE_CLOSED");
    const visitor = server.visitor();
    expect((await visitor.ok("GET", `/api/rooms/${anns.id}/record`)).table.seed).toBe(seed);
    expect((await visitor.api.rooms.replay.query({ id: bos.id })).room.seed).toBe(seed);
    expect((await visitor.api.events.daily.query({ game: "craps", day: dayAt(0) })).seed).toBe(seed);
    const board = await admin.api.history.bestRuns.query({ game: "craps", ...DAILY, day: dayAt(0) });
    expect(board.map(({ roomId }) => roomId).toSorted()).toEqual([anns.id, bos.id].toSorted());
  });

  it.runIf(POSTGRES)("is one run, and one attempt, across two servers", async () => {
    clock(5 * DAY);
    const two = await server.peer();
    onTestFinished(() => two.stop());
    const elsewhere = ({ cookie }: Visitor) => Object.assign(two.visitor(), { cookie });
    const players = [bo, elsewhere(bo), admin, elsewhere(admin)];
    const seats = (await Promise.all(players.map((each) => enter(each, DAILY)))).map(({ body }) => body);
    const rooms = await Promise.all(players.map(async (each, at) => (await each.look(seats[at])).room));
    expect([new Set(rooms.map(({ id }) => id)).size, new Set(rooms.map(({ seedHash }) => seedHash)).size]).toEqual([
      2, 1,
    ]);
    await bo.act(seats[1], { type: "LEAVE_TABLE" });
    expect(await refusal(enter(elsewhere(bo), DAILY))).toBe("409 ATTEMPT_TAKEN");
  });

  it("has a new seed the next day, counts a streak, and can be turned off", async () => {
    clock(DAY);
    const next = (await enter(ann, DAILY)).body;
    expect((await server.services.db.room.findUnique({ where: { id: next.id } })).seed).not.toBe(seed);
    expect((await ann.ok("GET", "/api/events")).events[0]).toMatchObject({ id: "daily", streak: 2, seed: null });
    for (const on of [false, false]) await admin.api.console.boards.setDaily.mutate({ game: "craps", on });
    expect(await refusal(enter(bo, DAILY))).toBe("404 NO_SUCH_EVENT");
    expect((await enter(ann, DAILY)).body.id).toBe(next.id);
    expect((await bo.api.events.list.query()).dailies).toMatchObject([{ game: "blackjack" }]);
    expect((await audited("daily")).filter((action) => action === "daily.off")).toHaveLength(1);
  });
});

it.each([
  [["2028-02-28", "2028-02-29", "2028-03-01"], 3],
  [["2028-02-28", "2028-02-29"], 2],
  [["2028-02-28", "2028-03-01"], 1],
  [["2028-02-28"], 0],
])("counts the days %j as a streak of %i on 1 March", (days, streak) => {
  expect(streakOf(new Set(days), "2028-03-01")).toBe(streak);
});
