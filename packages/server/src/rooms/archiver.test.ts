import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import fc from "fast-check";
import { afterAll, beforeAll, expect, it } from "vitest";
import { bet, writeLongLog } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";
import { archivePage, openPage } from "./archive.ts";
import { Archiver, prunePrivateTables } from "./archiver.ts";
import { verifyRecord } from "./verify.ts";

let server: TestServer;
let visitor: Visitor;

beforeAll(async () => {
  server = await TestServer.start({ environment: { BOXMAN_LOG_LEVEL: "silent" } });
  visitor = server.visitor();
});
afterAll(() => server.stop());

it("reads back the very text that it was given", async () => {
  const text = fc.oneof(fc.json({ stringUnit: "binary" }), fc.constantFrom('"007"', '"0,0\\n0"', "1e+21", '"$&٣"'));
  await fc.assert(
    fc.asyncProperty(fc.array(text, { minLength: 1 }), text, async (bodies, snapshot) => {
      const rows = bodies.map((body, at) => ({ seq: at + 5, body }));
      const keyed = rows.map((row) => ({ ...row, requestKey: null }));
      expect(await openPage(await archivePage(keyed, snapshot))).toEqual({ rows, snapshot });
    }),
    { seed: 23, numRuns: 100 },
  );
});

it("archives a table as soon as it closes", async () => {
  const seat = await visitor.open();
  await visitor.api.rooms.close.mutate(seat);
  await expect.poll(() => server.services.db.logEntry.count()).toBe(0);
});

it("shows a closed table the same before, during and after its move to the archive", async () => {
  const { db, archiver, rooms, journal, log } = server.services;
  const seat = await visitor.open();
  const first = { ...bet("field"), idempotencyKey: "first" };
  await visitor.act(seat, first);
  await writeLongLog(server.services, seat, 1_100, false);
  const shown = async () => {
    rooms.loaded.delete(seat.id);
    return {
      frame: await visitor.look(seat),
      record: await visitor.ok("GET", `/api/rooms/${seat.id}/record`),
      replay: await visitor.api.rooms.replay.query({ id: seat.id, after: 1_050 }),
      repeat: (await visitor.attempt(seat, first)).status,
      reused: (await visitor.attempt(seat, { ...first, amount: 20 })).body.code,
      late: (await visitor.attempt(seat, { ...first, idempotencyKey: "late" })).body.code,
    };
  };
  const where = { roomId: seat.id };
  // A stopped archiver leaves the log as a process that died on closing the table would.
  await archiver.stop();
  await rooms.close(seat.id);
  const before = await shown();
  expect(await db.logEntry.count({ where })).toBe(1_101);

  // An entry that is missing stops the move after the first page, and nothing more is deleted.
  const missing = await db.logEntry.delete({ where: { roomId_seq: { ...where, seq: 700 } } });
  expect(await new Archiver(db, journal, log).archive(seat.id)).toBe(false);
  await db.logEntry.create({ data: missing });
  expect(await db.logEntry.count({ where })).toBe(601);
  expect(await shown()).toEqual(before);

  expect(await new Archiver(db, journal, log).prune(db, 100)).toBe(1);
  expect(await db.logEntry.count({ where })).toBe(0);
  expect(await shown()).toEqual(before);

  expect(before).toMatchObject({ repeat: 200, reused: "IDEMPOTENCY_KEY_REUSED", late: "TABLE_CLOSED" });
  const games = GAMES.map(({ game }) => game);
  const verdict = await verifyRecord([JSON.stringify(before.record)], { games, trusted: BUILT_IN_PACKS });
  expect(verdict.replayed).toBe(verdict.actions);

  const pages = await db.logArchive.findMany({ where });
  const bytes = pages.reduce((sum, { keys, entries }) => sum + keys.length + entries.length, 0);
  expect(bytes / 1_100).toBeLessThan(40);
});

it("deletes a private table that nobody has been at for a week, and no other", async () => {
  const { db, rooms, releases } = server.services;
  const caller = { address: "here", identify: async () => null };
  const release = await releases.live();
  const open = async (kind, days) => {
    const request = { game: "craps", mode: "free", player: "Ann" } as const;
    const { id } = await (kind === "live"
      ? rooms.create(request, caller)
      : rooms.createPrivate(request, caller, kind, release));
    await db.room.update({ where: { id }, data: { activeAt: new Date(Date.now() - days * 86_400_000) } });
    return id;
  };
  const ids = [await open("trial", 8), await open("preview", 8), await open("trial", 6), await open("live", 8)];
  expect([await prunePrivateTables(db, 100), await prunePrivateTables(db, 100)]).toEqual([2, 0]);
  const statuses = await Promise.all(ids.map(async (id) => (await visitor.send("GET", `/api/rooms/${id}`)).status));
  expect(statuses).toEqual([404, 404, 200, 200]);
  expect(await db.logEntry.count({ where: { roomId: { in: ids } } })).toBe(2);
});
