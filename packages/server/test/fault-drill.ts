import { deepStrictEqual, ok } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { type AuditedTable, auditLogs } from "./audit-logs.ts";
import { Cluster } from "./cluster.ts";
import { Crowd, isCrowds } from "./crowd.ts";
import { newPlace, type Place } from "./place.ts";
import { ServerProcess } from "./server-process.ts";
import { Visitor } from "./visitor.ts";

export const FAULTS = 20;
const TABLES = 3;

export interface DrillReport {
  readonly acknowledged: number;
  /** Requests that a fault left without an answer, and that were sent again. */
  readonly retries: number;
  /** For each fault, the seconds from it until every table and every server was playing again. */
  readonly outages: readonly number[];
}

/**
 * Keeps clients playing through `FAULTS` faults: `kill -9` of one server on SQLite, or on a PostgreSQL of its own, of
 * either of two servers or a crash of the database. Throws if an action was lost or doubled, or a log is unsound.
 */
export async function faultDrill(database: "sqlite" | "postgresql"): Promise<DrillReport> {
  const cluster = database === "postgresql" ? await Cluster.create() : undefined;
  const place = await newPlace(cluster?.url ?? null);
  const servers: ServerProcess[] = [];
  try {
    while (servers.length < (cluster ? 2 : 1)) servers.push(await ServerProcess.start(place));
    const faults = servers.map((server) => () => server.kill().then(() => server.start()));
    if (cluster) faults.push(() => cluster.crash().then(() => cluster.start()));
    return await playThrough(faults, servers, place);
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
    await place.remove().finally(() => cluster?.remove());
  }
}

async function playThrough(
  faults: (() => Promise<void>)[],
  servers: ServerProcess[],
  place: Place,
): Promise<DrillReport> {
  const crowd = await Crowd.gather(
    servers.map(({ url }) => url),
    TABLES,
  );
  const visitors = servers.map(({ url }) => new Visitor(url));
  try {
    const watchers = await Promise.all(
      visitors.flatMap((visitor) => crowd.seats.slice(0, 1).map((seat) => visitor.watch(seat))),
    );
    const outages: number[] = [];
    await crowd.progress();
    while (outages.length < FAULTS) {
      const start = performance.now();
      await faults[outages.length % faults.length]?.();
      await crowd.progress();
      outages.push((performance.now() - start) / 1000);
    }
    await crowd.stop();
    const errors = new Set(servers.flatMap(({ logged }) => logged.match(/"err":.*?"stack"/g) ?? []));
    deepStrictEqual(
      crowd.surprises,
      [],
      `Some answers were unexpected. The servers logged:\n${[...errors].join("\n")}`,
    );

    const tables = await auditLogs(place, crowd.acknowledged);
    for (const id of crowd.acknowledged.keys()) {
      const { entries, keyed } = tables.get(id) as AuditedTable;
      const played = entries.flatMap(({ steps }, at) => (steps.some(isCrowds) ? [at + 1] : []));
      deepStrictEqual(keyed.toSorted(), played.toSorted());
    }
    for (const watcher of watchers) {
      const behind = (): boolean => watcher.frame.seq < (tables.get(watcher.frame.room.id)?.snapshot.seq ?? 0);
      for (let tries = 0; tries < 500 && behind(); tries++) await sleep(20);
      ok(!behind(), "A watcher did not catch up.");
    }
    return { acknowledged: [...crowd.acknowledged.values()].flat().length, retries: crowd.retries, outages };
  } finally {
    crowd.disperse();
    for (const visitor of visitors) visitor.disconnect();
  }
}
