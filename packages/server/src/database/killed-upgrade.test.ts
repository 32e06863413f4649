import { hash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import Sqlite from "libsql";
import pg from "pg";
import { expect, it, onTestFinished } from "vitest";
import { MIGRATIONS } from "../../generated/migrations.ts";
import { auditLogs } from "../../test/audit-logs.ts";
import { DATA_FILES, FIXTURES, readFixture } from "../../test/fixture.ts";
import { newPlace, POSTGRES } from "../../test/place.ts";
import { ServerProcess } from "../../test/server-process.ts";
import { Visitor } from "../../test/visitor.ts";

// Each database is set up as version 0.1.0 left it. `stall` makes a trigger hold up the transaction that next makes some
// change, so that the server can be killed in the middle of that transaction.

function oldSqlite({ dataFolder }) {
  for (const file of DATA_FILES) writeFileSync(join(dataFolder, file), readFixture("0.1.0", file));
  const db = new Sqlite(join(dataFolder, "boxman.db"), { timeout: 3_000 });
  db.exec("PRAGMA wal_autocheckpoint = 0");
  return {
    select: async (query) => db.prepare(query).all(),
    stall: async (change) =>
      db.exec(`CREATE TRIGGER stall AFTER ${change} BEGIN
        SELECT count(*) FROM "LogEntry" a, "LogEntry" b, "LogEntry" c, "LogEntry" d, "LogEntry" e; END`),
    async stalled() {
      // Only the stalled transaction keeps the database locked for as long as the timeout.
      for (;;) {
        try {
          db.exec("BEGIN IMMEDIATE; ROLLBACK");
        } catch {
          return;
        }
        await sleep(50);
      }
    },
    release: async () => db.exec("DROP TRIGGER stall"),
    close: async () => db.close(),
  };
}

async function oldPostgres({ databaseUrl }) {
  const db = new pg.Client(databaseUrl);
  await db.connect();
  const [{ name, postgresql }] = MIGRATIONS;
  await db.query(`${postgresql}; CREATE TABLE "_migrations" (name TEXT PRIMARY KEY, checksum TEXT NOT NULL);
    INSERT INTO "_migrations" VALUES ('${name}', '${hash("sha256", postgresql)}');
    CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END'`);
  const backup = gunzipSync(readFileSync(new URL("0.1.0/live.backup", FIXTURES)));
  const asColumn = (_, value) =>
    value?.base64
      ? `\\x${Buffer.from(value.base64, "base64").toString("hex")}`
      : value?.time
        ? new Date(value.time)
        : value;
  for (const line of String(backup).trim().split("\n")) {
    const { model, rows } = JSON.parse(line, asColumn);
    if (!model) continue;
    const table = `"${model[0].toUpperCase()}${model.slice(1)}"`;
    await db.query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [
      JSON.stringify(rows),
    ]);
  }
  const select = async (query) => (await db.query(query)).rows;
  const waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'";
  return {
    select,
    stall: (change) =>
      db.query(
        `SELECT pg_advisory_lock(1); CREATE TRIGGER stall AFTER ${change} FOR EACH ROW EXECUTE FUNCTION stall()`,
      ),
    stalled: () =>
      expect.poll(() => select(`${waiting} AND query NOT LIKE '%job queue%'`), { timeout: 50_000 }).toHaveLength(1),
    release: (table) => db.query("SELECT pg_advisory_unlock(1)").then(() => db.query(`DROP TRIGGER stall ON ${table}`)),
    close: () => db.end(),
  };
}

it("loses nothing of version 0.1.0 to a kill in a migration, or to one while its logs are being archived", async () => {
  const place = await newPlace();
  const db = await (POSTGRES ? oldPostgres(place) : oldSqlite(place));
  const server = await ServerProcess.prepare(place);
  onTestFinished(async () => {
    await server.kill();
    await db.close();
    await place.remove();
  });
  const logged = await db.select('SELECT "roomId", "body" FROM "LogEntry" ORDER BY "seq"');
  const count = async (from) => Number((await db.select(`SELECT count(*) AS n FROM ${from}`))[0].n);
  const killDuring = async (change, table) => {
    await db.stall(`${change} ON ${table}`);
    const starting = server.start().catch(() => {});
    await db.stalled();
    await server.kill();
    await starting;
    await db.release(table);
  };

  await killDuring("INSERT", '"_migrations"');
  expect(await count('"_migrations"')).toBe(1);
  await killDuring("DELETE", '"LogEntry"');
  expect([await count('"_migrations"'), await count('"LogArchive"')]).toEqual([MIGRATIONS.length, 0]);

  await server.start();
  await expect.poll(() => count('"LogArchive"')).toBeGreaterThan(0);
  for (const table of JSON.parse(readFixture("0.1.0", "tables.json").toString())) {
    const { seq, view } = await new Visitor(server.url).look(table);
    expect([seq, view.seats.map(({ bankroll }) => bankroll)]).toEqual([table.seq, table.bankrolls]);
  }
  await server.kill();
  const tables = await auditLogs(place);
  for (const id of new Set(logged.map(({ roomId }) => roomId))) {
    const own = logged.filter(({ roomId }) => roomId === id).map(({ body }) => JSON.parse(body));
    expect(tables.get(id).entries.slice(0, own.length)).toEqual(own);
  }
}, 180_000);
