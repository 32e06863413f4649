import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { newPlace, POSTGRES, sql } from "../../test/place.ts";
import { bet } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import { openStore } from "./open.ts";

let server: TestServer;

beforeEach(async () => {
  server = await TestServer.start({ environment: { BOXMAN_LOG_LEVEL: "silent" } });
});
afterEach(() => server.stop());

const run = async (...statements) => {
  for (const statement of statements) await server.services.db.$executeRawUnsafe(statement);
};

const FAILURES = {
  "at once": POSTGRES
    ? [
        ['ALTER TABLE "LogEntry" ADD CONSTRAINT broken CHECK (false) NOT VALID'],
        ['ALTER TABLE "LogEntry" DROP CONSTRAINT broken'],
      ]
    : [["PRAGMA query_only = ON"], ["PRAGMA query_only = OFF"]],
  // As when the disk is full: the statement has already returned its rows.
  "only as it commits": POSTGRES
    ? [
        [
          "CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE EXCEPTION ''full''; END' LANGUAGE plpgsql",
          'CREATE CONSTRAINT TRIGGER broken AFTER INSERT ON "LogEntry" INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail()',
        ],
        ['DROP TRIGGER broken ON "LogEntry"'],
      ]
    : [
        [
          'CREATE TABLE orphan (id TEXT REFERENCES "Room" DEFERRABLE INITIALLY DEFERRED)',
          `CREATE TRIGGER broken AFTER INSERT ON "LogEntry" BEGIN INSERT INTO orphan VALUES ('none'); END`,
        ],
        ["DROP TRIGGER broken"],
      ],
};

it.each(Object.keys(FAILURES))(
  "refuses an action and leaves the table unchanged when a write fails %s",
  async (when) => {
    const [breaking, mending] = FAILURES[when];
    const visitor = server.visitor();
    const ann = await visitor.open();
    const watching = await visitor.watch(ann);
    const before = await visitor.act(ann, bet("pass"));
    await run(...breaking);

    const unavailable = { status: 503, body: { code: "UNAVAILABLE" } };
    const roll = { type: "ROLL", idempotencyKey: "roll" };
    expect(await visitor.attempt(ann, roll)).toMatchObject(unavailable);
    expect(await visitor.send("GET", "/api/health")).toMatchObject(unavailable);
    expect(await visitor.attempt(ann, { type: "LEAVE_TABLE" })).toMatchObject(unavailable);
    await expect(visitor.join(ann.id, "Bo")).rejects.toThrow("UNAVAILABLE");
    await expect(visitor.open()).rejects.toThrow("UNAVAILABLE");
    expect(await visitor.look(ann)).toEqual(before);
    expect(watching.frame).toEqual(before);

    await run(...mending);
    expect((await visitor.act(ann, roll)).seq).toBe(before.seq + 1);
    expect(await server.services.db.room.count()).toBe(1);
    await visitor.ok("GET", "/api/health");
  },
);

it("stores one table's entry though another's clashes in the same commit", async () => {
  const visitor = server.visitor();
  const [clashing, fine] = [await visitor.open(), await visitor.open()];
  const append = (roomId, seq) =>
    server.services.journal.append({ roomId, seq, requestKey: null, entry: { at: 0, steps: [] } });
  expect(await Promise.all([append(clashing.id, 1), append(fine.id, 2)])).toEqual([false, true]);
});

it.skipIf(POSTGRES)("is unhealthy while the database is full, though nobody is playing", async () => {
  const health = async () => (await server.visitor().send("GET", "/api/health")).status;
  const { db } = server.services;
  const settings = await db.setting.count();
  await run("VACUUM");
  // SQLite raises a limit that is too low to the database's present size.
  await db.$queryRaw`PRAGMA max_page_count = 1`;
  expect(await health()).toBe(503);
  await db.$queryRaw`PRAGMA max_page_count = 1000000`;
  await expect.poll(health).toBe(200);
  expect(await db.setting.count()).toBe(settings);
});

it.runIf(POSTGRES)("plays on at other tables while a lost host has an uncommitted entry at many", async () => {
  const visitor = server.visitor();
  // There are more of these than the pool has connections.
  const blocked = await Promise.all(Array.from({ length: 12 }, () => visitor.open()));
  const other = await visitor.open();
  const lostHost = new pg.Client(server.place.databaseUrl);
  await lostHost.connect();
  await lostHost.query("BEGIN");
  for (const { id } of blocked) await lostHost.query(`INSERT INTO "LogEntry" VALUES ($1, 2, NULL, '{}')`, [id]);

  let answered = 0;
  const attempts = blocked.map(async (seat, n) => {
    const { status } = await visitor.attempt(seat, n === 0 ? bet("pass") : { type: "LEAVE_TABLE" });
    answered++;
    return status;
  });
  await expect.poll(() => blocked.every(({ id }) => server.services.rooms.loaded.get(id)?.table.busy)).toBe(true);
  expect((await visitor.act(other, bet("pass"))).seq).toBe(2);
  await visitor.join(other.id, "Bo");
  expect(answered).toBe(0);
  expect(new Set(await Promise.all(attempts))).toEqual(new Set([503]));
  await visitor.ok("GET", "/api/health");

  const waiting = visitor.act(blocked[0], bet("pass"));
  await lostHost.end();
  expect((await waiting).seq).toBe(2);
});

it.runIf(POSTGRES)("marks tables as active without waiting for one that a lost host has locked", async () => {
  await server.restart({ environment: { BOXMAN_LOG_LEVEL: "silent", BOXMAN_LIMITS: "idleSeconds=1" } });
  const visitor = server.visitor();
  const [locked, other] = [await visitor.open(), await visitor.open()];
  await Promise.all([visitor.watch(locked), visitor.watch(other)]);
  const lostHost = new pg.Client(server.place.databaseUrl);
  await lostHost.connect();
  await lostHost.query(`BEGIN; SELECT FROM "Room" WHERE id = '${locked.id}' FOR UPDATE`);
  const where = { id: other.id, activeAt: { gt: new Date() } };
  await expect.poll(() => server.services.db.room.count({ where })).toBe(1);
  await lostHost.end();
});

describe("data from a newer version", () => {
  it("is refused untouched, as a database", async () => {
    await server.visitor().open();
    await run(`INSERT INTO "_migrations" VALUES ('9999_later', '')`);
    await server.running.stop();
    const { databaseUrl, dataFolder } = server.place;
    const contents = async () =>
      databaseUrl
        ? sql(databaseUrl, `SELECT * FROM "_migrations", "Room"`)
        : readFileSync(join(dataFolder, "boxman.db")).toString("hex");
    const before = await contents();
    await expect(server.restart()).rejects.toMatchObject({ code: "NEWER_DATA" });
    expect(await contents()).toEqual(before);
  });

  it("is refused untouched, as a table", async () => {
    const visitor = server.visitor();
    const ann = await visitor.open();
    const { db } = server.services;
    const snapshot = JSON.stringify({ ...JSON.parse((await db.room.findFirst()).snapshot), rulesVersion: 9999 });
    await db.room.updateMany({ data: { rulesVersion: 9999, snapshot } });
    expect((await visitor.attempt(ann, bet("pass"))).body.code).toBe("NEWER_DATA");
    expect(await server.services.db.logEntry.count()).toBe(1);
  });
});

it.skipIf(POSTGRES || process.platform === "win32")("keeps its files private, and syncs every commit", async () => {
  const modes = ["boxman.db", "boxman.db-wal"].map(
    (file) => statSync(join(server.place.dataFolder, file)).mode & 0o777,
  );
  expect(modes).toEqual([0o600, 0o600]);
  await server.visitor().open();
  const [{ synchronous }] = await server.services.db.$queryRaw`PRAGMA synchronous`;
  const [{ fullfsync }] = await server.services.db.$queryRaw`PRAGMA fullfsync`;
  expect([Number(synchronous), Number(fullfsync)]).toEqual([2, 1]);
});

it.skipIf(POSTGRES)("leaves checkpoints to the server, however much a second writer writes", async () => {
  const size = () => statSync(join(server.place.dataFolder, "boxman.db")).size;
  const before = size();
  const second = await openStore(server.place, "write", server.services.log);
  await second.db.setting.create({ data: { key: "large", value: "x".repeat(8_000_000) } });
  await second.close();
  expect(size()).toBe(before);
  await server.visitor().open();
  expect(size()).toBeGreaterThan(8_000_000);
});

it.skipIf(POSTGRES)("has closed its files by the time that it has stopped", async () => {
  const visitor = server.visitor();
  await visitor.act(await visitor.open(), bet("pass"));
  await server.running.stop();
  // SQLite merges and removes the write-ahead log when the last connection really closes.
  expect(readdirSync(server.place.dataFolder).toSorted()).toEqual(["boxman.db", "server.lock"]);
});

it.runIf(POSTGRES)("migrates and seeds once when several processes start together", async () => {
  const place = await newPlace();
  const servers = await Promise.all([1, 2, 3].map(() => TestServer.start({ place })));
  const publications = await servers[0].services.db.publication.count();
  const tokens = new Set(servers.map(({ running }) => new URL(running.setupLink).search));
  await Promise.all(servers.map((each) => each.stop()));
  await place.remove();
  expect([publications, tokens.size]).toEqual([1, 1]);
});
