import {
  BoxmanError,
  type GameController,
  type Played,
  type Refused,
  sameJson,
  type TableCore,
  type TableStatus,
  type Writable,
} from "@boxman/engine";
import { isShared, type Store } from "../database/store.ts";
import { MAX_LOG_ENTRIES, MAX_WAITING_PER_TABLE } from "../limits.ts";
import type { Logger } from "../log.ts";
import type { Metrics } from "../metrics.ts";
import { thrown, unavailable } from "../refusals.ts";
import type { Archiver } from "./archiver.ts";
import { listingOf, snapshotColumns, storeDerivedRows } from "./derived-rows.ts";
import type { Journal, StoredEntry } from "./journal.ts";
import { diff } from "./json-patch.ts";
import { advance, type Entry, readEntry, type TableSnapshot } from "./snapshot.ts";
import type { TableConfig } from "./table-config.ts";
import { withinShare } from "./time-share.ts";

export interface Logging {
  readonly store: Store;
  readonly journal: Journal;
  readonly archiver: Archiver;
  readonly metrics: Metrics;
  readonly log: Logger;
}

export interface Proposal extends Played<TableCore> {
  readonly closes?: true;
  readonly locks?: true;
}

export interface Request {
  /** What would come of it at the table as it stands. It is asked again if the table turns out to have moved on. */
  decide(snapshot: TableSnapshot): Proposal | Refused;
  readonly key?: string | null;
  /** The account of whoever it seats. */
  readonly userId?: string | null;
}

export interface Receipt extends StoredEntry {
  /** An earlier request with the same key made the entry. */
  readonly repeated: boolean;
}

/** Bounds how much of its log a table must read after a crash. */
const SNAPSHOT_EVERY = 200;
const FOLLOW_RETRY_MS = 1_000;

const CLOSED: Refused = { ok: false, code: "TABLE_CLOSED", message: "This table is closed." };

/** One table's snapshot, which moves only when its log has. Requests take turns, in the order that they came. */
export class LoggedTable {
  readonly config: TableConfig;
  readonly controller: GameController;
  snapshot: TableSnapshot;
  status: TableStatus;
  private readonly logging: Logging;
  private readonly onEntry: (entry: Entry) => void;
  /** The latest snapshot that this process knows to be in the table's row. */
  private stored: TableSnapshot;
  /** A write failed, and so may or may not have been stored. */
  private inDoubt = false;
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    logging: Logging,
    config: TableConfig,
    controller: GameController,
    snapshot: TableSnapshot,
    onEntry: (entry: Entry) => void,
  ) {
    this.logging = logging;
    this.config = config;
    this.controller = controller;
    this.snapshot = snapshot;
    this.status = controller.status(snapshot.state);
    this.stored = snapshot;
    this.onEntry = onEntry;
  }

  get busy(): boolean {
    return this.waiting > 0;
  }

  /** Whether the lobby would show something else than the table's row has. */
  get relisted(): boolean {
    return !sameJson(listingOf(this.controller, this.stored), listingOf(this.controller, this.snapshot));
  }

  /** Resolves once the request's entry is on disk. If it rejects, the snapshot has not moved for it. */
  submit(request: Request): Promise<Receipt> {
    if (this.waiting >= MAX_WAITING_PER_TABLE) {
      return Promise.reject(new BoxmanError("TOO_MANY_ACTIONS", "Too many actions are waiting at this table."));
    }
    return this.inTurn(() => this.settle(request));
  }

  /** Takes up what the log has and this snapshot has not, unless it is known to have reached `seq`. */
  catchUp(seq = Number.POSITIVE_INFINITY): Promise<unknown> {
    return this.inTurn(async () => this.snapshot.seq >= seq || this.readOn());
  }

  /** Catches up in the background, because another process has moved. It keeps trying while the database fails. */
  follow(seq?: number): void {
    this.catchUp(seq).catch((err) => {
      this.logging.log.warn({ err }, "Could not follow a table's log");
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.follow(), FOLLOW_RETRY_MS).unref();
    });
  }

  /** Stores a snapshot after the requests in hand, and leaves nothing running. */
  async stop(): Promise<void> {
    await this.checkpoint();
    clearTimeout(this.retry);
  }

  /** Catches up if anyone else could have written to the log. */
  async refresh(): Promise<void> {
    if ((isShared(this.logging.store) && !this.snapshot.closed) || this.inDoubt) await this.catchUp();
  }

  /** Stores a snapshot after the requests in hand. */
  checkpoint(): Promise<void> {
    return this.inTurn(async () => {
      const { snapshot } = this;
      if (snapshot.seq === this.stored.seq) return;
      this.stored = snapshot;
      const where = { id: this.config.id, snapshotSeq: { lt: snapshot.seq } };
      await this.logging.store.db.room.updateMany({ where, data: snapshotColumns(this.controller, snapshot) });
    }).catch((err) => this.logging.log.warn({ err }, "Could not store a snapshot"));
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.waiting++ === 0 ? work() : this.last.then(work);
    const leave = (): void => void this.waiting--;
    this.last = done.then(leave, leave);
    return done;
  }

  private async settle({ decide, key = null, userId = null }: Request): Promise<Receipt> {
    const { store, journal, metrics } = this.logging;
    if (this.inDoubt) await this.readOn();
    for (;;) {
      const proposal = this.snapshot.closed ? CLOSED : await withinShare(this.config.kind, () => decide(this.snapshot));
      const receipt = proposal.ok && (await this.store(proposal, key, userId));
      if (receipt) return receipt;
      // Refused or not stored: either may be because another process was first, or because this is a repeat.
      const moved = (proposal.ok || isShared(store)) && (await this.readOn());
      const earlier = key !== null && (await journal.findByKey(this.config.id, key, this.snapshot.closed));
      if (earlier) return { ...earlier, repeated: true };
      if (!moved) throw proposal.ok ? unavailable() : thrown(proposal);
      metrics.clashes.inc();
    }
  }

  private async store(
    proposal: Proposal,
    requestKey: string | null,
    userId: string | null,
  ): Promise<Receipt | undefined> {
    const { config, controller, snapshot: before } = this;
    const { store, journal, archiver, metrics } = this.logging;
    const { state, faults } = proposal;
    const status = controller.status(state);
    const entry = entryFor(controller, before, proposal, status);
    const after = advance(controller, before, entry, state, status.run);
    const appending = { roomId: config.id, seq: after.seq, requestKey, entry };
    const progressed = status.run?.stage !== this.status.run?.stage || status.run?.won !== this.status.run?.won;
    const eventful = after.closed || after.members !== before.members || faults.length > 0 || progressed;

    this.inDoubt = true;
    const stored = await (eventful
      ? journal.appendWith(appending, (tx) =>
          storeDerivedRows(tx, { config, controller, before, after, faults, userId }),
        )
      : journal.append(appending));
    this.inDoubt = false;
    if (!stored) return undefined;

    this.snapshot = after;
    this.status = status;
    if (eventful) {
      this.stored = after;
      metrics.faults.inc(faults.length);
      if (after.closed) void archiver.archive(config.id);
      if (after.closed && config.previousId) store.bus.publish("nextRun", config.previousId);
    }
    this.onEntry(entry);
    if (after.seq - this.stored.seq >= SNAPSHOT_EVERY) void this.checkpoint();
    return { seq: after.seq, entry, repeated: false };
  }

  private async readOn(): Promise<boolean> {
    const from = this.snapshot.seq;
    for await (const { entry } of this.logging.journal.read(this.config.id, from)) {
      this.snapshot = await withinShare(this.config.kind, () => readEntry(this.controller, this.snapshot, entry));
      this.status = this.controller.status(this.snapshot.state);
      this.onEntry(entry);
    }
    this.inDoubt = false;
    return this.snapshot.seq > from;
  }
}

export function entryFor(
  { game: { rulesVersion } }: GameController,
  before: TableSnapshot,
  { state, steps, closes, locks }: Proposal,
  { over, waiting }: TableStatus,
): Entry {
  const at = Date.now();
  const entry: Writable<Entry> =
    before.rulesVersion === rulesVersion
      ? { at, steps, patch: diff(before.state, state) }
      : { at, steps, patch: [{ op: "replace", path: "", value: state }], rulesVersion };
  if (locks) entry.locks = true;
  if (closes || over || state.host === null || before.seq + 1 >= MAX_LOG_ENTRIES) {
    entry.closes = true;
  } else if (waiting) {
    const stillWaiting = before.waiting?.key === waiting.key && steps.at(-1)?.action.type !== "TIMEOUT";
    entry.waiting = stillWaiting ? before.waiting : { key: waiting.key, until: at + waiting.seconds * 1000 };
  }
  return entry;
}
