// `npx tsx packages/server/test/write-fixture.ts` stores a database of this version for later versions to be tested on.
// Once a version has been released, its fixture is never written again.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Stream } from "@boxman/engine";
import { version } from "../../../package.json";
import { auditLogs } from "./audit-logs.ts";
import { type Expected, FIXTURES, outcomeOf } from "./fixture.ts";
import { newPlace } from "./place.ts";
import { anyMove, bet, playOut, publish } from "./play.ts";
import { BUILD, TestServer } from "./test-server.ts";
import type { Seated } from "./visitor.ts";

const place = await newPlace(null);
const server = await TestServer.start({ place });
const admin = await server.user("admin", "Ann");
const draws = new Stream("fixture", "moves");

async function wander(seat: Seated, count: number): Promise<Seated> {
  for (let played = 0; played < count; played++) {
    const moves = (await admin.look(seat)).moves.filter(
      ({ enabled, action }) => enabled && !/^(LEAVE_TABLE|START_RUN)$/.test(action.type),
    );
    const action = anyMove(moves, draws);
    if (action) await admin.act(seat, action);
  }
  return seat;
}

const seats: Seated[] = [];
for (const { game } of BUILD.games) {
  for (const mode of ["free", "run"])
    seats.push(await wander(await admin.open({ game: game.id, mode, seed: `${mode} fixture` }), 40));
}
const finished = await admin.open({ mode: "run" });
await playOut(admin, finished);

await publish(
  server.services,
  { "craps.table.minBet": 10 },
  { double: "(events) => events.map((e) => boost(e, 100))" },
);
const shared = await admin.open({ seed: "shared fixture" });
await admin.join(shared.id, "Sam", "spectator");
await admin.act(shared, { type: "EQUIP_CHIP", productId: "extra/double" });
for (let roll = 0; roll < 8; roll++) {
  for (const action of [{ type: "START_ROUND" }, bet("field"), { type: "ROLL" }]) await admin.attempt(shared, action);
}

// A copy taken while it serves, as after a crash, so that the logs run past their snapshots.
const copy = join(place.dataFolder, "copy.db");
await server.services.db.$executeRaw`VACUUM INTO ${copy}`;
await server.stop();
const audited = await auditLogs(place);
const tables = [...seats, finished, shared].flatMap((seat) => {
  const table = audited.get(seat.id);
  return table ? { ...seat, outcome: outcomeOf(table.standing) } : [];
});
const expected: Expected = { email: admin.email, tables };
writeFileSync(new URL(`${version}.db.gz`, FIXTURES), gzipSync(readFileSync(copy), { level: 9 }));
writeFileSync(new URL(`${version}.json`, FIXTURES), `${JSON.stringify(expected, null, 2)}\n`);
await place.remove();
