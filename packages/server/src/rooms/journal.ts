import { setTimeout as sleep } from "node:timers/promises";
import { BoxmanError } from "@boxman/engine";
import { placeholders } from "../database/placeholders.ts";
import { LOCK_WAIT_MS } from "../database/postgres-config.ts";
import type { Store, Transaction } from "../database/store.ts";
import { WriteHealth } from "../database/write-health.ts";
import type { Metrics } from "../metrics.ts";
import { findArchived, type LogRow, pageAfter } from "./archive.ts";
import { tellHolders } from "./holders.ts";
import type { Entry } from "./snapshot.ts";

export interface Appending {
  readonly roomId: string;
  readonly seq: number;
  readonly requestKey: string | null;
  readonly entry: Entry;
}

export interface StoredEntry {
  readonly seq: number;
  readonly entry: Entry;
}

/** `taken` means that the entry's number or request key is in use, and `locked` that a transaction holds its table. */
type Outcome = "stored" | "taken" | "locked";

interface Waiting {
  readonly appending: Appending;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/** This keeps a statement well within both databases' limits on parameters. */
const LARGEST_COMMIT = 250;
/** A commit costs as much as several moves, so a busy server leaves this long between them. */
const GATHER_MS = 10;
const LOCKED_RETRY_MS = 20;
const PAGE = 500;
const PAGE_BYTES = 512 * 1024;

/** Stores and reads every table's log. A table appends one entry at a time, so no commit holds two of its entries. */
export class Journal {
  readonly health: WriteHealth;
  private readonly store: Store;
  private readonly metrics: Metrics;
  private readonly waiting: Waiting[] = [];
  private committing = false;
  private lastCommit: { readonly endedAt: number; readonly onlyTable?: string | undefined } = { endedAt: 0 };

  constructor(store: Store, metrics: Metrics) {
    this.health = new WriteHealth(store.db);
    this.store = store;
    this.metrics = metrics;
  }

  /**
   * Stores an entry, in one commit with whatever other tables are waiting to store. Returns false if its number
   * or its request key is taken, which does not affect the other entries.
   */
  append(appending: Appending): Promise<boolean> {
    return retryWhileLocked(
      () =>
        new Promise((resolve, reject) => {
          this.waiting.push({ appending, resolve, reject });
          if (!this.committing) this.commitSoon();
        }),
    );
  }

  /** Works like `append`, but in a transaction of its own that also stores the rows derived from the entry. */
  appendWith(appending: Appending, derivedRows: (tx: Transaction) => Promise<void>): Promise<boolean> {
    const attempt = async (tx: Transaction): Promise<Outcome> => {
      const outcome = (await this.insert(tx, [appending]))(appending.roomId);
      if (outcome === "stored") await derivedRows(tx);
      return outcome;
    };
    return retryWhileLocked(() => this.health.observe(this.store.db.$transaction(attempt)));
  }

  /** Reads a page of a log, and says whether it reaches the end. A page ends with the entry that fills its bytes. */
  async page(roomId: string, after: number): Promise<{ entries: StoredEntry[]; last: boolean }> {
    const rows = await this.unarchivedRows(roomId, after);
    if (!rows) {
      const archived = await pageAfter(this.store.db, roomId, after);
      return { entries: archived.rows.filter(({ seq }) => seq > after).map(toStored), last: archived.snapshot !== "" };
    }
    const bytes = rows.reduce((sum, { body }) => sum + Buffer.byteLength(body), 0);
    return { entries: rows.map(toStored), last: rows.length < PAGE && bytes < PAGE_BYTES };
  }

  /**
   * Returns the page after an entry as it is stored, or null if it has been archived. One statement looks in both places,
   * so that a page that is being moved cannot be missed.
   */
  async unarchivedRows(roomId: string, after: number): Promise<LogRow[] | null> {
    const rows = await this.store.db.$queryRaw<LogRow[]>`
      SELECT "seq", "requestKey", "body" FROM "LogEntry" WHERE "roomId" = ${roomId} AND "seq" > ${after} AND "seq" <= (
        SELECT MAX("seq") FROM (
          SELECT "seq", SUM("bytes") OVER (ORDER BY "seq") - "bytes" AS "start" FROM (
            SELECT "seq", octet_length("body") AS "bytes" FROM "LogEntry"
            WHERE "roomId" = ${roomId} AND "seq" > ${after} ORDER BY "seq" LIMIT ${PAGE}
          ) AS "sizes"
        ) AS "starts" WHERE "start" < ${PAGE_BYTES}
      )
      UNION ALL SELECT 0, NULL, '' WHERE EXISTS (
        SELECT 1 FROM "LogArchive" WHERE "roomId" = ${roomId} AND "lastSeq" > ${after}
      ) ORDER BY "seq"`;
    const found = rows.map((row) => ({ ...row, seq: Number(row.seq) }));
    return found[0]?.seq === 0 ? null : found;
  }

  async *read(roomId: string, after: number): AsyncGenerator<StoredEntry> {
    for (let from = after; ; ) {
      const { entries, last } = await this.page(roomId, from);
      yield* entries;
      if (last) return;
      from += entries.length;
      // SQLite answers without ever giving way to other work.
      await new Promise(setImmediate);
    }
  }

  /** Finds the entry that a request made. Only a closed table's entry can be in the archive. */
  async findByKey(roomId: string, requestKey: string, closed: boolean): Promise<StoredEntry | undefined> {
    const { db } = this.store;
    const row = await db.logEntry.findUnique({ where: { roomId_requestKey: { roomId, requestKey } } });
    if (row) return toStored(row);
    const seq = closed ? await findArchived(db, roomId, requestKey) : undefined;
    return seq === undefined ? undefined : (await this.page(roomId, seq - 1)).entries[0];
  }

  /**
   * Schedules a commit after the requests that have already arrived, so that they share it. A table that had the last
   * commit to itself skips the wait, because it is probably the only one in play.
   */
  private commitSoon(): void {
    this.committing = true;
    const { endedAt, onlyTable } = this.lastCommit;
    const wait = onlyTable === this.waiting[0]?.appending.roomId ? 0 : endedAt + GATHER_MS - performance.now();
    if (wait >= 1) setTimeout(() => void this.commit(), wait);
    else setImmediate(() => void this.commit());
  }

  private async commit(): Promise<void> {
    const batch = this.waiting.splice(0, LARGEST_COMMIT);
    const stopTimer = this.metrics.commitSeconds.startTimer();
    try {
      const appendings = batch.map(({ appending }) => appending);
      const outcomeAt = await this.health.observe(this.insert(this.store.db, appendings));
      stopTimer();
      for (const each of batch) each.resolve(outcomeAt(each.appending.roomId));
    } catch (error) {
      for (const each of batch) each.reject(error);
    }
    this.committing = false;
    this.lastCommit = {
      endedAt: performance.now(),
      onlyTable: batch.length === 1 ? batch[0]?.appending.roomId : undefined,
    };
    if (this.waiting.length > 0) this.commitSoon();
  }

  /** Returns a function that gives the outcome for each of the batch's tables. */
  private async insert(db: Transaction, batch: readonly Appending[]): Promise<(roomId: string) => Outcome> {
    const { process } = this.store;
    const values = batch.flatMap(({ roomId, seq, requestKey, entry }) => [
      roomId,
      seq,
      requestKey,
      JSON.stringify(entry),
    ]);
    const sql = insertion(batch.length, process);
    const rows = await db.$queryRawUnsafe<{ roomId: string; outcome: Outcome; told?: number }[]>(sql, ...values);
    const outcomes = new Map(rows.map(({ roomId, outcome }) => [roomId, outcome]));
    this.metrics.entries.inc(rows.filter(({ outcome }) => outcome === "stored").length);
    this.metrics.announcements.inc(rows.reduce((sum, { told = 0 }) => sum + told, 0));
    return (roomId) => outcomes.get(roomId) ?? (process ? "locked" : "taken");
  }
}

/** Waits here rather than in the database, so that a locked table holds up no commit and takes no connection. */
async function retryWhileLocked(attempt: () => Promise<Outcome>): Promise<boolean> {
  const deadline = performance.now() + LOCK_WAIT_MS;
  do {
    const outcome = await attempt();
    if (outcome !== "locked") return outcome === "stored";
    await sleep(LOCKED_RETRY_MS);
  } while (performance.now() < deadline);
  throw new BoxmanError("UNAVAILABLE", "This table is locked in the database just now. Try again in a moment.");
}

/**
 * One parameterised statement costs a tenth of `createMany`. On PostgreSQL it also tells a table's other holders, and it
 * never waits for them: an uncommitted entry holds a lock on its `Room` row through the foreign key, so the statement
 * leaves out the tables whose rows are locked. It refuses a closed table, whose entries may have left for the archive.
 */
function insertion(rows: number, process: string | null): string {
  const tuples = placeholders(rows, 4, process !== null);
  const insert = 'INSERT INTO "LogEntry" ("roomId", "seq", "requestKey", "body")';
  if (!process) return `${insert} VALUES ${tuples} ON CONFLICT DO NOTHING RETURNING "roomId", 'stored' AS outcome`;
  const message = `json_build_array('moved', json_build_object('room', id, 'seq', seq))`;
  return `WITH entries (id, seq, key, body) AS (VALUES ${tuples}),
    unlocked AS (
      SELECT id, holders, "closedAt" FROM "Room" WHERE id = ANY (ARRAY(SELECT id FROM entries)) FOR UPDATE SKIP LOCKED
    ),
    stored AS (
      ${insert} SELECT id, seq::int, key, body FROM entries JOIN unlocked USING (id) WHERE "closedAt" IS NULL
      ON CONFLICT DO NOTHING RETURNING "roomId" AS id, seq
    )
    SELECT id AS "roomId", CASE WHEN seq IS NULL THEN 'taken' ELSE 'stored' END AS outcome,
      CASE WHEN seq IS NOT NULL THEN ${tellHolders(process, message)} ELSE 0 END AS told
    FROM unlocked LEFT JOIN stored USING (id)`;
}

function toStored({ seq, body }: Omit<LogRow, "requestKey">): StoredEntry {
  return { seq, entry: JSON.parse(body) };
}
