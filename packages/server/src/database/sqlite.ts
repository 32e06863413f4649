import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { BoxmanError } from "@boxman/engine";
import Sqlite from "libsql";
import { PrismaClient } from "../../generated/sqlite/client/client.ts";
import { Bus } from "./bus.ts";
import { migrate, requireCurrent } from "./migrate.ts";
import { SingleConnectionAdapter } from "./sqlite-adapter.ts";
import type { Purpose, Store } from "./store.ts";

export const DATABASE_FILE = "boxman.db";
const LOCK_FILE = "server.lock";
const KEPT_WAL_BYTES = 64 * 1024 * 1024;

export async function openSqlite(folder: string, purpose: Purpose): Promise<Store> {
  const file = join(folder, DATABASE_FILE);
  if (purpose !== "serve" && !existsSync(file))
    throw new BoxmanError("NO_DATA", `There is no Boxman data in ${folder}.`);
  createPrivately(folder, file);
  const unlock = purpose === "serve" ? lock(folder) : undefined;
  try {
    const connection = new Sqlite(file, { timeout: 5_000 });
    // On macOS, `fsync` alone leaves the data in the drive's cache. Other systems ignore `fullfsync`.
    connection.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
    // SQLite before 3.51.3 can corrupt a database when a checkpoint starts on a write-ahead log that is already copied,
    // while another connection commits (the "WAL-reset bug"). So only the server checkpoints, and only automatically.
    // That follows a commit of its own, which leaves the log with pages still to copy. Never add an explicit checkpoint.
    if (purpose !== "serve") connection.exec("PRAGMA wal_autocheckpoint = 0");
    await (purpose === "serve" ? migrate : requireCurrent)({
      provider: "sqlite",
      begin: "BEGIN IMMEDIATE",
      run: async (script) => connection.exec(script),
      select: async (query) => connection.prepare(query).all() as Record<string, unknown>[],
    });
    connection.exec("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON");
    // Let the write-ahead log shrink again, because it grows for as long as a backup is reading.
    connection.exec(`PRAGMA journal_size_limit = ${KEPT_WAL_BYTES}`);
    const adapter = new SingleConnectionAdapter(connection, purpose === "read" ? "BEGIN" : "BEGIN IMMEDIATE");
    const db = new PrismaClient({
      adapter,
      errorFormat: "minimal",
      transactionOptions: { maxWait: 10_000, timeout: 30_000 },
    });
    return {
      db,
      process: null,
      bus: new Bus(),
      async close() {
        await db.$disconnect();
        await closeFully(connection);
        unlock?.();
      },
    };
  } catch (error) {
    unlock?.();
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    throw new BoxmanError("DATABASE_UNUSABLE", `Cannot use ${file}: ${error.message}.`);
  }
}

/**
 * libsql keeps a database's files open until every statement that it prepared has been garbage collected, and has no
 * way to finalize one. Until then the write-ahead log is not merged, and Windows cannot remove the folder.
 */
async function closeFully(connection: Sqlite.Database): Promise<void> {
  connection.close();
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
  // Node runs the statements' finalizers in its next turn.
  await nextTurn();
}

/** Creates the file for its owner alone, because it holds secrets. SQLite gives its side files the same mode. */
function createPrivately(folder: string, file: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Open the file only if it is new, because closing a descriptor drops every lock that this process has on the file.
    if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
  } catch (error) {
    const why = (error as Error).message.replace(/^\w+: |,.*$/g, "");
    throw new BoxmanError(
      "DATA_FOLDER_UNWRITABLE",
      `Cannot write to the data folder ${folder} (${why}). Name another with --data.`,
    );
  }
}

/** Locks the folder and returns a function that unlocks it. The system also releases this lock if the process dies. */
function lock(folder: string): () => void {
  try {
    const holder = new Sqlite(join(folder, LOCK_FILE), { timeout: 0 });
    holder.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return () => void holder.close();
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY") {
      throw new BoxmanError(
        "DATA_FOLDER_IN_USE",
        `Another Boxman server is using ${folder}. Stop it, name another folder with --data, or share a PostgreSQL through DATABASE_URL.`,
      );
    }
    throw new BoxmanError(
      "DATA_FOLDER_UNWRITABLE",
      `Cannot write to the data folder ${folder}. Name another with --data.`,
    );
  }
}
