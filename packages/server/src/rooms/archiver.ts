import { isDeepStrictEqual } from "node:util";
import { type Database, isClash } from "../database/store.ts";
import type { Logger } from "../log.ts";
import { OneAtATime } from "../one-at-a-time.ts";
import type { Prune } from "../pruner.ts";
import { archivePage, openPage } from "./archive.ts";
import type { Journal } from "./journal.ts";

const PRIVATE_TABLES_KEPT_MS = 7 * 86_400_000;

/** `OldResults` reads the entries of a table whose result it has yet to complete, so that table waits for it. */
const DUE = {
  archived: null,
  closedAt: { not: null },
  kind: "live",
  NOT: { result: { is: { playsToClear: null } } },
} as const;

/**
 * Moves closed tables' logs into the archive, one table at a time. Each page moves in a transaction of its own, and the
 * journal reads a log that is partly in each place, so the work can stop at any moment and go on in any process.
 */
export class Archiver {
  private readonly db: Database;
  private readonly journal: Journal;
  private readonly log: Logger;
  private readonly moves = new OneAtATime();
  private stopped = false;
  /** The current round of `prune` passes over these tables. */
  private failed: string[] = [];

  constructor(db: Database, journal: Journal, log: Logger) {
    this.db = db;
    this.journal = journal;
    this.log = log;
  }

  /** Archives a table after those already waiting, if it is due. Resolves to false if that failed. */
  archive(roomId: string): Promise<boolean> {
    return this.moves
      .run(() => this.move(roomId))
      .then(
        () => true,
        (err) => {
          // A clash means that another process is archiving the same table.
          if (!isClash(err)) this.log.warn({ err, roomId }, "Could not archive a table's log");
          return false;
        },
      );
  }

  /** Archives the tables that closed under an earlier version, or whose process stopped before it had done so. */
  readonly prune: Prune = async (db, take) => {
    const due = await db.room.findMany({ where: { ...DUE, id: { notIn: this.failed } }, select: { id: true }, take });
    if (due.length === 0) this.failed = [];
    // Each process starts at a place of its own, so that they share the work rather than repeat it.
    const start = Math.floor(Math.random() * due.length);
    for (const { id } of [...due.slice(start), ...due.slice(0, start)]) {
      if (!(await this.archive(id))) this.failed.push(id);
    }
    return due.length;
  };

  async stop(): Promise<void> {
    this.stopped = true;
    await this.moves.idle;
  }

  private async move(roomId: string): Promise<void> {
    const { db } = this;
    if (this.stopped) return;
    const room = await db.room.findFirst({
      where: { id: roomId, ...DUE },
      select: { snapshot: true, snapshotSeq: true },
    });
    if (!room) return;
    const archived = await db.logArchive.aggregate({ where: { roomId }, _max: { lastSeq: true } });
    for (let after = archived._max.lastSeq ?? 0; after < room.snapshotSeq && !this.stopped; ) {
      const rows = await this.journal.unarchivedRows(roomId, after);
      // Another process is ahead of this one.
      if (!rows) return;
      if (rows.length === 0) throw new Error(`The log has no entry after ${after}.`);
      const lastSeq = after + rows.length;
      const snapshot: string = lastSeq === room.snapshotSeq ? room.snapshot : "";
      const page = await archivePage(rows, snapshot);
      // Nothing is deleted unless its copy reads back whole.
      const original = { rows: rows.map(({ seq, body }) => ({ seq, body })), snapshot };
      if (page.lastSeq !== lastSeq || !isDeepStrictEqual(await openPage(page), original)) {
        throw new Error(`The log has a gap or does not read back, after entry ${after}.`);
      }
      await db.$transaction([
        db.logArchive.createMany({ data: { roomId, ...page } }),
        db.logEntry.deleteMany({ where: { roomId, seq: { lte: lastSeq } } }),
        ...(snapshot ? [db.room.updateMany({ where: { id: roomId }, data: { archived: true, snapshot: "" } })] : []),
      ]);
      after = lastSeq;
    }
  }
}

/** Deletes the trial, preview and development tables that nobody has been at for a week. They are never archived. */
export const prunePrivateTables: Prune = async (db, take) => {
  const activeAt = { lt: new Date(Date.now() - PRIVATE_TABLES_KEPT_MS) };
  const where = { archived: null, kind: { not: "live" }, activeAt } as const;
  const expired = await db.room.findMany({ where, select: { id: true }, take });
  for (const { id } of expired) {
    await db.room.deleteMany({ where: { ...where, id } });
    await new Promise(setImmediate);
  }
  return expired.length;
};
