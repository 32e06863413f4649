import { CHANNEL } from "../database/bus.ts";
import type { Direct } from "../database/direct.ts";
import { placeholders } from "../database/placeholders.ts";
import type { Store, Transaction } from "../database/store.ts";
import type { Metrics } from "../metrics.ts";
import type { Entry } from "./standing.ts";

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

interface Waiting extends Appending {
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** Well within both databases' limits on parameters. */
const LARGEST_COMMIT = 250;
/** A commit costs as much as several moves, so a busy server leaves this long between them. */
const GATHER_MS = 10;
const PAGE = 500;

/** Every table's log. A table has one append in hand at a time, so no commit holds two of its entries. */
export class Journal {
  private readonly store: Store;
  private readonly metrics: Metrics;
  private readonly statements: string[] = [];
  private readonly waiting: Waiting[] = [];
  private committing = false;
  private lastCommit: { readonly endedAt: number; readonly onlyTable?: string | undefined } = { endedAt: 0 };

  constructor(store: Store, metrics: Metrics) {
    this.store = store;
    this.metrics = metrics;
  }

  /**
   * Stores an entry, in one commit with whatever other tables are waiting to store. False if its number or its
   * request key is taken, which fails no other table's entry.
   */
  append({ roomId, seq, requestKey, entry }: Appending): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ roomId, seq, requestKey, entry, resolve, reject });
      if (!this.committing) this.commitSoon();
    });
  }

  /** Like `append`, in a transaction of its own with the rows that follow from it. */
  appendWith(appending: Appending, consequences: (tx: Transaction) => Promise<void>): Promise<boolean> {
    return this.store.db.$transaction(async (tx) => {
      const direct: Direct = async (sql, values) =>
        (await tx.$queryRawUnsafe<object[]>(sql, ...values)).map(Object.values);
      const stored = (await this.insert(direct, [appending])).size > 0;
      if (stored) await consequences(tx);
      return stored;
    });
  }

  /** A page of a log, and whether it reaches the end. */
  async page(roomId: string, after: number): Promise<{ entries: StoredEntry[]; last: boolean }> {
    const rows = await this.store.db.logEntry.findMany({
      where: { roomId, seq: { gt: after } },
      orderBy: { seq: "asc" },
      take: PAGE,
      select: { seq: true, body: true },
    });
    return { entries: rows.map(toStored), last: rows.length < PAGE };
  }

  async *read(roomId: string, after: number): AsyncGenerator<StoredEntry> {
    for (let from = after; ; from += PAGE) {
      const { entries, last } = await this.page(roomId, from);
      yield* entries;
      if (last) return;
      // SQLite answers without ever giving way to other work.
      await new Promise(setImmediate);
    }
  }

  async findByKey(roomId: string, requestKey: string): Promise<StoredEntry | undefined> {
    const row = await this.store.db.logEntry.findUnique({ where: { roomId_requestKey: { roomId, requestKey } } });
    return row ? toStored(row) : undefined;
  }

  /** After the requests that have already arrived, so that they share the commit. A table alone waits for no other. */
  private commitSoon(): void {
    this.committing = true;
    const { endedAt, onlyTable } = this.lastCommit;
    const wait = onlyTable === this.waiting[0]?.roomId ? 0 : endedAt + GATHER_MS - performance.now();
    if (wait >= 1) setTimeout(() => void this.commit(), wait);
    else setImmediate(() => void this.commit());
  }

  private async commit(): Promise<void> {
    const batch = this.waiting.splice(0, LARGEST_COMMIT);
    const stopTimer = this.metrics.commitSeconds.startTimer();
    try {
      const stored = await this.insert(this.store.direct, batch);
      stopTimer();
      for (const each of batch) each.resolve(stored.has(each.roomId));
    } catch (error) {
      for (const each of batch) each.reject(error);
    }
    this.committing = false;
    this.lastCommit = { endedAt: performance.now(), onlyTable: batch.length === 1 ? batch[0]?.roomId : undefined };
    if (this.waiting.length > 0) this.commitSoon();
  }

  private async insert(direct: Direct, batch: readonly Appending[]): Promise<Set<unknown>> {
    const values: Parameters<Direct>[1] = [];
    // In one order everywhere, so that two processes never wait on each other's rows.
    for (const { roomId, seq, requestKey, entry } of batch.toSorted((a, b) => (a.roomId < b.roomId ? -1 : 1))) {
      values.push(roomId, seq, requestKey, JSON.stringify(entry));
    }
    this.statements[batch.length] ??= insertion(batch.length, this.store.shared);
    const rows = await direct(this.statements[batch.length] as string, values);
    this.metrics.entries.inc(rows.length);
    return new Set(rows.map(([roomId]) => roomId));
  }
}

/** One parameterised statement costs a tenth of `createMany`. On PostgreSQL it also tells the other processes. */
function insertion(rows: number, postgres: boolean): string {
  const tuples = placeholders(rows, 4, postgres);
  const insert = `INSERT INTO "LogEntry" ("roomId", "seq", "requestKey", "body") VALUES ${tuples} ON CONFLICT DO NOTHING`;
  if (!postgres) return `${insert} RETURNING "roomId"`;
  const message = `json_build_array('moved', json_build_object('room', "roomId", 'seq', "seq"))::text`;
  return `WITH stored AS (${insert} RETURNING "roomId", "seq")
    SELECT "roomId", pg_notify('${CHANNEL}', ${message})::text FROM stored`;
}

function toStored({ seq, body }: { seq: number; body: string }): StoredEntry {
  return { seq, entry: JSON.parse(body) };
}
