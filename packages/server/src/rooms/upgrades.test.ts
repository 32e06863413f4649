import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { immutableJSONPatch } from "immutable-json-patch";
import { describe, expect, it, onTestFinished } from "vitest";
import { BUILD, LATER_BUILD } from "../../test/build.ts";
import { DATA_FILES, FIXTURES, readFixture } from "../../test/fixture.ts";
import { newPlace, POSTGRES } from "../../test/place.ts";
import { bet, playOut } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import { restoreBackup, writeBackup } from "../database/backup.ts";
import { openStore } from "../database/open.ts";
import { createLog } from "../log.ts";
import { verifyRecord } from "./verify.ts";

const log = createLog("silent");
const versions = readdirSync(FIXTURES, { withFileTypes: true }).flatMap((each) =>
  each.isDirectory() ? each.name : [],
);
const bankrollsOf = ({ seats }) => seats.map(({ bankroll }) => bankroll);
const verify = (record, { games, builtIn } = BUILD) =>
  verifyRecord([JSON.stringify(record)], { games: games.map(({ game }) => game), trusted: builtIn.packs });

async function emptyPlace(postgres?) {
  const place = await newPlace(postgres);
  onTestFinished(() => place.remove());
  return place;
}

async function restored(backup) {
  const place = await emptyPlace();
  await restoreBackup(backup, () => openStore(place, "serve", log));
  return place;
}

/** A killed server's folder. For PostgreSQL it is moved there as the manual says, through a backup. */
async function killedFolder(version) {
  const place = await emptyPlace(null);
  for (const file of DATA_FILES) writeFileSync(join(place.dataFolder, file), readFixture(version, file));
  if (!POSTGRES) return place;
  const store = await openStore(place, "serve", log);
  await writeBackup(store, join(place.dataFolder, "backup")).finally(() => store.close());
  return restored(join(place.dataFolder, "backup"));
}

const SOURCES = {
  "a killed server's folder": killedFolder,
  "a live backup": (version) => restored(fileURLToPath(new URL(`${version}/live.backup`, FIXTURES))),
};

async function serve(options) {
  const server = await TestServer.start(options);
  onTestFinished(() => server.stop());
  return server;
}

/** The bankrolls after each entry of a closed table's replay. */
async function replayedBankrolls(visitor, id) {
  const bankrolls = new Map();
  for (let after = 0; after !== null; ) {
    const page = await visitor.api.rooms.replay.query({ id, after });
    let view = page.start;
    for (const { seq, patch } of page.steps) {
      view = immutableJSONPatch(view, patch);
      bankrolls.set(seq, bankrollsOf(view));
    }
    after = page.next;
  }
  return [...bankrolls.values()];
}

/** The first seat's bankroll after each entry of a record, by its postings. */
function loggedBankrolls(record) {
  let balance = 0;
  return record.log
    .filter(({ steps }) => steps.length > 0)
    .map(({ steps }) => {
      balance = steps.flatMap(({ events }) => events).findLast(({ type }) => type === "POSTING")?.balance ?? balance;
      return balance;
    });
}

describe.each(versions)("what version %s stored", (version) => {
  const tables = JSON.parse(readFixture(version, "tables.json").toString());

  it.each(Object.keys(SOURCES))("opens from %s, plays on to the same money, and verifies", async (source) => {
    const server = await serve({ place: await SOURCES[source](version) });
    const visitor = server.visitor();
    for (const table of tables) {
      const { seq, room, view } = await visitor.look(table);
      expect([table.name, seq, room.closed, bankrollsOf(view)]).toEqual([
        table.name,
        table.seq,
        table.closed,
        table.bankrolls,
      ]);
      const paid = [];
      for (const { action } of table.next)
        paid.push({ action, bankrolls: bankrollsOf((await visitor.act(table, action)).view) });
      expect(paid).toEqual(table.next);
      await visitor.api.rooms.close.mutate(table);
      const record = await visitor.ok("GET", `/api/rooms/${table.id}/record`);
      expect((await verify(record)).rulesVersions[0]).toBe(1);
      expect((await replayedBankrolls(visitor, table.id)).map(([own]) => own)).toEqual(loggedBankrolls(record));
    }
  });

  it("keeps its logged money under rules that disagree with it, in open tables and in replays", async () => {
    const server = await serve({ place: await killedFolder(version), build: LATER_BUILD });
    const visitor = server.visitor();
    const differing = [];
    for (const table of tables) {
      const { seq, view, moves } = await visitor.look(table);
      expect([table.name, seq, bankrollsOf(view)]).toEqual([table.name, table.seq, table.bankrolls]);
      if (!table.closed) await visitor.act(table, moves.find(({ enabled }) => enabled).action);
      await visitor.api.rooms.close.mutate(table);
      const record = await visitor.ok("GET", `/api/rooms/${table.id}/record`);
      const { actions, replayed } = await verify(record, LATER_BUILD);
      if (replayed < actions) differing.push(table.name);
      expect((await replayedBankrolls(visitor, table.id)).map(([own]) => own)).toEqual(loggedBankrolls(record));
    }
    expect(differing).toEqual(
      expect.arrayContaining(["craps-run", "blackjack-run", "craps-closed", "blackjack-closed"]),
    );
  });

  describe.each(tables.filter(({ closed }) => closed).map(({ name }) => name))("the record of %s", (name) => {
    const record = JSON.parse(readFixture(version, `${name}.record.json`).toString());

    it("verifies, with its fields in any order", async () => {
      const verdict = await verify(record);
      expect(verdict).toMatchObject({ seedHash: record.table.seedHash, rulesVersions: [1] });
      expect(await verify(Object.fromEntries(Object.entries(record).toReversed()))).toEqual(verdict);
    });

    it("fails under later rules once its seed or an amount is altered", async () => {
      await expect(verify(record, LATER_BUILD)).resolves.toMatchObject({ rulesVersions: [1] });
      const reseeded = { ...record, table: { ...record.table, seed: "another" } };
      await expect(verify(reseeded, LATER_BUILD)).rejects.toMatchObject({ code: "SEED_MISMATCH" });
      const altered = structuredClone(record);
      altered.log.flatMap(({ steps }) => steps.flatMap(({ events }) => events)).findLast(({ payout }) => payout > 0)
        .payout++;
      await expect(verify(altered, LATER_BUILD)).rejects.toMatchObject({ code: "LOG_MISMATCH" });
    });
  });
});

describe("a table that this version opened", () => {
  it("is recovered and replayed exactly under later rules, with no snapshot of its last moves", async () => {
    const place = await emptyPlace();
    const first = await serve({ place });
    const visitor = first.visitor();
    const [open, closed] = [
      await visitor.open({ game: "blackjack", seed: "a" }),
      await visitor.open({ mode: "run", seed: "b" }),
    ];
    const { snapshot } = await first.services.db.room.findUnique({ where: { id: open.id } });
    for (let hand = 0; hand < 10; hand++) {
      for (const action of [
        { type: "DEAL", amount: 10 },
        { type: "SURRENDER" },
        { type: "DECLINE_INSURANCE" },
        { type: "STAND" },
      ])
        await visitor.attempt(open, action);
    }
    const before = await visitor.look(open);
    const frames = await playOut(visitor, closed);

    await first.restart({ build: LATER_BUILD });
    await first.services.db.room.update({ where: { id: open.id }, data: { snapshot, snapshotSeq: 1 } });
    const { seq, view } = await visitor.look(open);
    expect([seq, view.seats, view.hands, view.shoe]).toEqual([
      before.seq,
      before.view.seats,
      before.view.hands,
      before.view.shoe,
    ]);
    expect(await replayedBankrolls(visitor, closed.id)).toEqual(frames.map((frame) => bankrollsOf(frame.view)));

    await visitor.act(open, { type: "DEAL", amount: 10 });
    await visitor.api.rooms.close.mutate(open);
    const { rulesVersions, currentRulesVersion } = await verify(
      await visitor.ok("GET", `/api/rooms/${open.id}/record`),
      LATER_BUILD,
    );
    expect(rulesVersions).toEqual([currentRulesVersion - 1, currentRulesVersion]);
    await first.restart({ build: BUILD });
    expect((await visitor.send("GET", `/api/rooms/${open.id}`)).body.code).toBe("NEWER_DATA");
  });

  it("logs no words, and sends them to clients", async () => {
    const server = await serve({});
    const visitor = server.visitor();
    const seat = await visitor.open();
    for (const action of [bet("field"), { type: "ROLL" }]) await visitor.act(seat, action);
    const { events } = await visitor.api.rooms.events.query(seat);
    expect(events.find(({ type }) => type === "ROLLED").call).toMatch(/^\d and \d: \d+/);
    expect(events.find(({ type }) => type === "SETTLED").line).toMatch(/^Field .* Bankroll/);
    expect(JSON.stringify(await server.services.db.logEntry.findMany())).not.toMatch(/Bankroll|\d and \d/);
  });
});
