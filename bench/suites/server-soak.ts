import { strictEqual } from "node:assert";
import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { openStore } from "../../packages/server/src/database/open.ts";
import { createLog } from "../../packages/server/src/log.ts";
import { verifyRecord } from "../../packages/server/src/rooms/verify.ts";
import { Cluster } from "../../packages/server/test/cluster.ts";
import { type Fault, playThrough } from "../../packages/server/test/fault-drill.ts";
import { newPlace, type Place } from "../../packages/server/test/place.ts";
import { ServerProcess } from "../../packages/server/test/server-process.ts";
import { type Seated, Visitor } from "../../packages/server/test/visitor.ts";
import { ENVIRONMENT, metric } from "../hosting/measured-server.ts";
import { Designer } from "../hosting/soak/designer.ts";
import { postgresFaults, shuffled, sqliteFaults } from "../hosting/soak/faults.ts";
import type { Figure, Measure } from "../suite.ts";

const PAUSE_MS = 100;
/** Closed tables leave memory soon, so that it can level out within the soak. */
const LIMITS = `${ENVIRONMENT.BOXMAN_LIMITS},idleSeconds=20,heavyPerMinute=100000,labNiceness=1`;
const SETTINGS = { ...ENVIRONMENT, BOXMAN_LIMITS: LIMITS };

async function closeAll(visitor: Visitor, seats: readonly Seated[]): Promise<void> {
  for (const seat of seats) await visitor.act(seat, { type: "LEAVE_TABLE" });
}

async function verifyAll(visitor: Visitor, ids: readonly string[]): Promise<void> {
  const options = { games: GAMES.map(({ game }) => game), trusted: BUILT_IN_PACKS };
  for (const id of ids) {
    const record = await visitor.ok("GET", `/api/rooms/${id}/record`);
    const { actions, replayed } = await verifyRecord([JSON.stringify(record)], options);
    strictEqual(replayed, actions);
  }
}

/** Throws if anything that was acknowledged is lost or doubled, or if a record does not verify. */
async function soak(name: string, place: Place, servers: ServerProcess[], faults: Fault[]): Promise<Figure[]> {
  const designer = await Designer.start(servers);
  const drill = playThrough(faults, servers, place, PAUSE_MS);
  const { acknowledged, seats, outages } = await drill.finally(() => designer.stop());
  const visitor = new Visitor(String(servers[0]?.url));
  await closeAll(visitor, seats);
  const store = await openStore(place, "read", createLog("silent"));
  try {
    const { releases, jobs } = await designer.audit(store.db);
    const tables = await store.db.room.findMany({ select: { id: true, archived: true } });
    await verifyAll(
      visitor,
      tables.map(({ id }) => id),
    );
    return [
      { name: `${name}: faults survived`, value: outages.length, unit: "" },
      { name: "  longest time until all play had resumed", value: Math.max(...outages), unit: "s" },
      { name: "  actions acknowledged, each stored once", value: acknowledged, unit: "" },
      { name: "  records verified", value: tables.length, unit: "" },
      {
        name: "  of them from the archive",
        value: tables.filter(({ archived }) => archived).length,
        unit: "",
        atLeast: 1,
      },
      { name: "  scheduled releases, each published once", value: releases, unit: "", atLeast: 1 },
      { name: "  jobs, all with the same figures", value: jobs, unit: "", atLeast: 2 },
    ];
  } finally {
    await store.close();
  }
}

/** Compares the least of a figure in the last quarter of the soak with its least in the second, after warming up. */
function growth(samples: readonly number[]): number {
  const least = (quarter: number): number =>
    Math.min(...samples.slice((samples.length * quarter) / 4, (samples.length * (quarter + 1)) / 4));
  return least(3) / least(1);
}

async function onPostgres(): Promise<Figure[]> {
  const cluster = await Cluster.create();
  const place = await newPlace(cluster.url);
  const [steady, other] = [await ServerProcess.start(place, SETTINGS), await ServerProcess.start(place, SETTINGS)];
  const [heap, resident] = [[] as number[], [] as number[]];
  const watched =
    (fault: Fault): Fault =>
    async () => {
      heap.push(await metric(steady, "nodejs_heap_size_used_bytes"));
      resident.push(await metric(steady, "process_resident_memory_bytes"));
      await fault();
    };
  try {
    const faults = shuffled(postgresFaults(cluster, place, steady, other), 10).map(watched);
    return [
      ...(await soak("Two processes on PostgreSQL", place, [steady, other], faults)),
      { name: "  heap of the process that lived, late against early", value: growth(heap), unit: "×", atMost: 1.15 },
      { name: "  its resident memory", value: growth(resident), unit: "×", atMost: 1.15 },
    ];
  } finally {
    await Promise.all([steady.kill(), other.kill()]);
    await place.remove().finally(() => cluster.remove());
  }
}

async function onSqlite(): Promise<Figure[]> {
  const place = await newPlace(null);
  const server = await ServerProcess.start(place, SETTINGS);
  try {
    return await soak("SQLite", place, [server], shuffled(sqliteFaults(place, server), 1));
  } finally {
    await server.kill();
    await place.remove();
  }
}

export const measure: Measure = async () => [...(await onSqlite()), ...(await onPostgres())];
