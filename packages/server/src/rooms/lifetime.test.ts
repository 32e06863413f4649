import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import type { CrapsView } from "@boxman/craps";
import { seedHash } from "@boxman/engine";
import { immutableJSONPatch } from "immutable-json-patch";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { bet, playOut, publish } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import type { Seated, Visitor } from "../../test/visitor.ts";
import type { Frame } from "./protocol.ts";
import { verifyRecord } from "./verify.ts";

let server: TestServer;
let visitor: Visitor;

beforeAll(async () => {
  server = await TestServer.start({ environment: { BOXMAN_LIMITS: "idleSeconds=2" } });
  visitor = server.visitor();
  await publish(server.services, { "craps.pace.betSeconds": 1 });
});
afterAll(() => server.stop());

const listed = async () => (await visitor.ok("GET", "/api/lobby")).tables.map(({ id }) => id);
const verify = (record, promised?) =>
  verifyRecord([JSON.stringify(record)], { games: GAMES.map(({ game }) => game), trusted: BUILT_IN_PACKS, promised });

describe.concurrent("time", () => {
  it("rolls for an absent shooter at the deadline, but never for someone alone", async ({ expect }) => {
    const ann = await visitor.open();
    expect((await visitor.act(ann, bet("field"))).room.deadline).toBeNull();
    const bo = await visitor.join(ann.id, "Bo");
    const watching = await visitor.watch<CrapsView>(bo);
    const { deadline } = (await visitor.act(bo, bet("pass"))).room;
    await expect.poll(() => watching.frame.view.rolls).toBeGreaterThan(0);
    const { entries } = await server.services.journal.page(ann.id, 0);
    const { at } = entries.find(({ entry }) => entry.steps[0].action.type === "TIMEOUT").entry;
    expect(at - deadline).toBeGreaterThan(-5);
  });

  it("lets an idle table out of memory and the lobby, and brings it back when opened", async ({ expect }) => {
    const [idle, watched] = [await visitor.open(), await visitor.open()];
    await visitor.watch(watched);
    const before = await visitor.act(idle, bet("pass"));
    await expect
      .poll(async () => server.services.rooms.loaded.has(idle.id) || (await listed()).includes(idle.id))
      .toBe(false);
    await expect.poll(listed).toContain(watched.id);
    expect(await server.services.db.room.findUnique({ where: { id: idle.id } })).toMatchObject({
      snapshotSeq: before.seq,
    });
    expect(await visitor.look(idle)).toEqual(before);
    expect(await listed()).toContain(idle.id);
  });

  it("closes a table that nobody has come back to for a month", async ({ expect }) => {
    const { id } = await visitor.open();
    const { room } = server.services.db;
    await room.update({ where: { id }, data: { activeAt: new Date(Date.now() - 31 * 86_400_000) } });
    await expect.poll(async () => (await room.findUnique({ where: { id } })).closedAt).not.toBeNull();
  });
});

describe("the sweep", () => {
  it("spares a table that someone comes back to while others are being closed", async () => {
    const { rooms, db } = server.services;
    const tables = [await visitor.open(), await visitor.open(), await visitor.open()];
    const ids = tables.map(({ id }) => id);
    const close = vi.spyOn(rooms, "close").mockImplementationOnce(async (id) => {
      close.mockRestore();
      await visitor.look(tables[1]);
      return rooms.close(id);
    });
    await db.$transaction(
      ids.map((id, n) =>
        db.room.update({ where: { id }, data: { activeAt: new Date(Date.now() - (31 + n) * 86_400_000) } }),
      ),
    );
    const closed = (id) => db.room.count({ where: { id, closedAt: { not: null } } });
    await expect.poll(() => Promise.all(ids.map(closed))).toEqual([1, 0, 1]);
  });
});

describe("the lobby", () => {
  it("shows public tables as they open, fill and close, and never one that is invite-only", async () => {
    let tables = [];
    visitor.connect().lobby.watch.subscribe(undefined, { onData: (page) => ({ tables } = page) });
    const hidden = await visitor.open({ visibility: "invite" });
    const ann = await visitor.open();
    await visitor.watch(ann);
    await visitor.join(ann.id, "Sam", "spectator");
    const shown = () => tables.find(({ id }) => id === ann.id);
    await expect
      .poll(shown)
      .toMatchObject({ host: "Ann", players: 1, spectators: 1, openRoles: ["bettor", "spectator"] });
    await visitor.join(hidden.id, "Bo");
    expect(await listed()).not.toContain(hidden.id);
    await visitor.act(ann, { type: "LEAVE_TABLE" });
    await expect.poll(shown).toBeUndefined();
  });

  it("pages through every table once", async () => {
    const busy = await TestServer.start();
    const player = busy.visitor();
    const opened = await Promise.all(Array.from({ length: 55 }, () => player.open()));
    const first = await player.api.lobby.list.query();
    const second = await player.api.lobby.list.query({ cursor: first.next });
    await busy.stop();
    expect([first.tables.length, second.next]).toEqual([50, null]);
    expect([...first.tables, ...second.tables].map(({ id }) => id).toSorted()).toEqual(
      opened.map(({ id }) => id).toSorted(),
    );
  });
});

describe("closing", () => {
  it("is for the host, once nobody else plays, and only then shows the seed and the log", async () => {
    const ann = await visitor.open();
    const bo = await visitor.join(ann.id, "Bo");
    const close = async (seat) => (await visitor.send("POST", `/api/rooms/${ann.id}/close`, seat)).body;
    expect([(await close(bo)).code, (await close(ann)).code]).toEqual(["NOT_YOUR_TABLE", "OTHERS_PLAYING"]);
    const { room } = await visitor.act(bo, { type: "LEAVE_TABLE" });
    expect(room).not.toHaveProperty("seed");
    const admin = await server.user("admin");
    expect((await admin.send("GET", `/api/rooms/${ann.id}/record`)).body.code).toBe("TABLE_OPEN");
    await expect(admin.api.rooms.replay.query({ id: ann.id })).rejects.toThrow("until it is closed");
    await expect(admin.api.rooms.events.query({ id: ann.id })).rejects.toThrow("until it is closed");

    const closed = await close(ann);
    expect(closed).toMatchObject({ over: true, moves: [], room: { closed: true, openRoles: [] } });
    expect(seedHash(closed.room.seed)).toBe(room.seedHash);
    expect((await visitor.attempt(ann, bet("pass"))).body.code).toBe("TABLE_CLOSED");
    await expect(visitor.join(ann.id, "Cy")).rejects.toThrow("TABLE_CLOSED");
  });
});

describe("a finished run", () => {
  let player: Visitor;
  let seat: Seated;
  let frames: Frame[];

  beforeAll(async () => {
    player = await server.user("guest");
    seat = await player.open({ mode: "run" });
    frames = await playOut(player, seat);
  });

  it("is in its player's history and statistics, and among the best runs unless its seed was chosen", async () => {
    const chosen = await player.open({ mode: "run", seed: "mine" });
    const runs = [(await playOut(player, chosen)).at(-1).view.run, frames.at(-1).view.run];
    const { tables } = await player.api.history.tables.query();
    expect(tables).toMatchObject(
      runs.map(({ ante, score, rolls, ranked }) => ({
        closed: true,
        run: { stage: ante, score, plays: rolls, ranked },
      })),
    );
    expect(await player.api.history.statistics.query()).toMatchObject([
      { game: "craps", runs: 2, plays: runs[0].rolls + runs[1].rolls },
    ]);
    expect(await visitor.api.history.bestRuns.query({ game: "craps" })).toMatchObject([
      { roomId: seat.id, players: ["Ann"] },
    ]);
    const [, earlier] = await visitor.api.history.releases.query();
    expect(await visitor.api.history.bestRuns.query({ game: "craps", release: earlier.release })).toEqual([]);
  });

  it("adds its picks to the products' totals", async () => {
    const core = frames[1].view.seats[0].core.id;
    const { db } = server.services;
    expect(await db.runProduct.findMany({ where: { roomId: seat.id, productId: core } })).toMatchObject([
      { offered: 1, picked: 1 },
    ]);
    expect(await db.productTotal.findMany({ where: { productId: core } })).toMatchObject([{ runsWith: 1 }]);
  });

  it("replays to the views that its player saw, from any entry", async () => {
    for (const after of [0, 2]) {
      const { start, steps } = await visitor.api.rooms.replay.query({ id: seat.id, after });
      const views = new Map();
      let view = start;
      for (const { seq, patch } of steps) {
        view = immutableJSONPatch(view, patch);
        views.set(seq, view);
      }
      const seen = frames.slice(after, after + views.size);
      expect([...views.values()]).toEqual(seen.map((frame) => frame.view));
      expect(seen.length).toBe(Math.min(500, frames.length - after));
    }
  });

  it("verifies against the hash shown at the start, and not once anything in it is changed", async () => {
    const record = await visitor.ok("GET", `/api/rooms/${seat.id}/record`);
    const promised = frames[0].room.seedHash;
    const actions = record.log.flatMap(({ steps }) => steps).length;
    expect(record.log).toHaveLength(frames.length);
    expect(await verify(record, promised)).toMatchObject({ actions, replayed: actions });

    const codeWith = (change, hash = promised) => {
      const copy = structuredClone(record);
      change(copy);
      return verify(copy, hash).catch(({ code }) => code);
    };
    const otherSeed = (copy) => Object.assign(copy.table, { seed: "other", seedHash: seedHash("other") });
    expect(await codeWith(otherSeed)).toBe("SEED_MISMATCH");
    expect(await codeWith(otherSeed, seedHash("other"))).toBe("LOG_MISMATCH");
    expect(await codeWith((copy) => copy.log.at(-1).steps[0].events.pop())).toBe("LOG_MISMATCH");
    expect(await codeWith((copy) => copy.log.pop())).toBe("INVALID_RECORD");
    expect(await codeWith((copy) => Object.assign(copy, { packs: [{ abi: 1 }] }))).toBe("INVALID_RECORD");
    expect(await codeWith((copy) => copy.version++)).toBe("NEWER_DATA");
  });
});
