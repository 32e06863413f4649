import { deepStrictEqual, ok } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { type AuditedTable, auditLogs } from "./audit-logs.ts";
import { Cluster } from "./cluster.ts";
import { Crowd, isCrowds } from "./crowd.ts";
import { newPlace, type Place } from "./place.ts";
import { ServerProcess } from "./server-process.ts";
import { type Seated, Visitor } from "./visitor.ts";

export const FAULTS = 20;
const TABLES = 3;

/** Breaks something, and resolves once it has been put right. */
export type Fault = () => Promise<void>;

export interface DrillReport {
  readonly acknowledged: number;
  /** The tables that stayed open throughout, as pairs of seats. */
  readonly seats: readonly Seated[];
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
    const inTurn = Array.from({ length: FAULTS }, (_, at) => faults[at % faults.length] as Fault);
    return await playThrough(inTurn, servers, place);
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
    await place.remove().finally(() => cluster?.remove());
  }
}

/** Has a crowd play through some faults, each once play has resumed from the last, and then audits every log. */
export async function playThrough(
  faults: readonly Fault[],
  servers: readonly ServerProcess[],
  place: Place,
  pauseMs?: number,
): Promise<DrillReport> {
  const crowd = await Crowd.gather(
    servers.map(({ url }) => url),
    TABLES,
    { pauseMs, passerBy: true },
  );
  const visitors = servers.map(({ url }) => new Visitor(url));
  try {
    const watchers = await Promise.all(
      visitors.flatMap((visitor) => crowd.seats.slice(0, 1).map((seat) => visitor.watch(seat))),
    );
    const outages: number[] = [];
    await crowd.progress();
    for (const fault of faults) {
      const start = performance.now();
      await fault();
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
    const acknowledged = [...crowd.acknowledged.values()].flat().length;
    return { acknowledged, seats: crowd.seats, retries: crowd.retries, outages };
  } finally {
    crowd.disperse();
    for (const visitor of visitors) visitor.disconnect();
  }
}
