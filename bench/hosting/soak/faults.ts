import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "libsql";
import pg from "pg";
import type { Cluster } from "../../../packages/server/test/cluster.ts";
import type { Fault } from "../../../packages/server/test/fault-drill.ts";
import { type Place, sql } from "../../../packages/server/test/place.ts";
import type { ServerProcess } from "../../../packages/server/test/server-process.ts";

/** A kind of fault, with how many of every hundred are of that kind. */
export type FaultMix = readonly (readonly [share: number, fault: Fault])[];

/** Waits for as long as a fault lasts. */
function awhile(): Promise<void> {
  return sleep(50 + Math.random() * 250);
}

/** A database's process may end by itself between being listed and being reached. */
function each(pids: readonly number[], act: (pid: number) => unknown): void {
  for (const pid of pids) {
    try {
      act(pid);
    } catch {}
  }
}

async function pause(pids: readonly number[]): Promise<void> {
  each(pids, (pid) => process.kill(pid, "SIGSTOP"));
  await awhile();
  each(pids, (pid) => process.kill(pid, "SIGCONT"));
}

/** A limit of 0 on the size of files makes a process's every write fail, as on a full disk, and needs no privileges. */
function limitFiles(pid: number, bytes: "0" | "unlimited", user?: { uid: number; gid: number }): void {
  execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`], { stdio: "ignore", ...user });
}

function kill(server: ServerProcess): Fault {
  return () => server.kill().then(() => server.start());
}

/** The `steady` server is never killed, so that its memory can be watched. */
export function postgresFaults(cluster: Cluster, place: Place, steady: ServerProcess, other: ServerProcess): FaultMix {
  const url = place.databaseUrl as string;
  const restart: Fault = async () => {
    // It may have stopped by itself.
    await cluster.crash().catch(() => {});
    await cluster.start();
  };
  const stuck =
    (statement: string): Fault =>
    async () => {
      const client = new pg.Client(url).on("error", () => {});
      await client.connect();
      // If this is chosen as the victim of a deadlock, the fault has merely ended early.
      await client.query(`BEGIN; ${statement}`).catch(() => {});
      await awhile();
      await client.end();
    };
  const others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
  return [
    [10, kill(other)],
    [10, () => pause([steady.pid])],
    [10, () => pause([other.pid])],
    [15, () => pause(cluster.processes())],
    [5, restart],
    [15, stuck('SELECT FROM "Room" WHERE "archived" IS NULL FOR UPDATE')],
    [10, stuck('LOCK "LogArchive", "Publication", "Job" IN EXCLUSIVE MODE')],
    [10, async () => void (await sql(url, `SELECT pg_terminate_backend(pid) ${others}`))],
    [10, async () => void (await sql(url, `SELECT pg_terminate_backend(pid) ${others} AND random() < 0.3`))],
    [
      5,
      async () => {
        each(cluster.processes(), (pid) => limitFiles(pid, "0", cluster.user));
        await awhile();
        await restart();
      },
    ],
  ];
}

export function sqliteFaults({ dataFolder }: Place, server: ServerProcess): FaultMix {
  const other = new Sqlite(join(dataFolder, "boxman.db"), { timeout: 5_000 });
  other.exec("PRAGMA wal_autocheckpoint = 0");
  return [
    [25, kill(server)],
    [25, () => pause([server.pid])],
    [
      25,
      async () => {
        other.exec("BEGIN IMMEDIATE");
        await awhile();
        other.exec("ROLLBACK");
      },
    ],
    [
      25,
      async () => {
        limitFiles(server.pid, "0");
        await awhile();
        limitFiles(server.pid, "unlimited");
      },
    ],
  ];
}

/** Returns some hundreds of faults in their shares, shuffled. */
export function shuffled(mix: FaultMix, hundreds: number): Fault[] {
  return mix
    .flatMap(([share, fault]) => Array.from({ length: share * hundreds }, () => ({ fault, place: Math.random() })))
    .toSorted((a, b) => a.place - b.place)
    .map(({ fault }) => fault);
}
