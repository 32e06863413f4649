import { OneAtATime } from "../one-at-a-time.ts";
import { type Holders, hold, otherHolders } from "./holders.ts";
import type { LoggedTable, Logging } from "./logged-table.ts";

const LOCKED_RETRY_MS = 50;
const FAILED_RETRY_MS = 1_000;

/** Tracks who is watching one table on any process, and keeps this process listed among the table's holders. */
export class Presence {
  players: readonly string[] = [];
  private readonly logging: Logging;
  private readonly table: LoggedTable;
  private readonly onChange: () => void;
  /** The players who are watching here. It is null while nobody is, not even a member of the public. */
  private own: readonly string[] | null = null;
  private others: Holders = {};
  /** Whether the other processes know to tell this one of every change. */
  private listed = false;
  private reconnections = 0;
  /** Reads and writes take turns, so that an older answer never replaces a newer. */
  private readonly queries = new OneAtATime();
  private writeWaiting = false;
  private retry: NodeJS.Timeout | undefined;

  constructor(logging: Logging, table: LoggedTable, onChange: () => void) {
    this.logging = logging;
    this.table = table;
    this.onChange = onChange;
  }

  setOwn(players: readonly string[] | null): void {
    this.own = players;
    this.recount();
    this.write();
  }

  /** Reads who is watching elsewhere, unless this process would have been told of a change. */
  async refresh(): Promise<void> {
    const { db, process } = this.logging.store;
    if (!process || this.listed) return;
    await this.queries.run(async () => {
      this.others = await otherHolders(db, this.table.config.id, process);
      this.recount();
    });
  }

  /** Lists this process again after it has been cut off, since the others may have taken it for dead. */
  reconnect(): void {
    this.listed = false;
    this.reconnections++;
    this.check();
  }

  /** Reads the holders if this process is one, and makes sure that it is still listed. */
  check(): void {
    if (this.own) this.write();
  }

  /** Drops the holders that have died, which cannot say so themselves. */
  sweep(): void {
    if (Object.keys(this.others).length > 0) this.check();
  }

  async stop(): Promise<void> {
    await this.queries.idle;
    clearTimeout(this.retry);
  }

  private write(): void {
    const { store, log } = this.logging;
    const { db, process } = store;
    if (!process || this.writeWaiting) return;
    this.writeWaiting = true;
    const again = (milliseconds: number): void => {
      this.retry = setTimeout(() => this.write(), milliseconds).unref();
    };
    void this.queries.run(async () => {
      clearTimeout(this.retry);
      this.writeWaiting = false;
      const { own } = this;
      try {
        const { listed, reconnections } = this;
        const held = await hold(db, { roomId: this.table.config.id, process }, own, !listed);
        if (!held) return again(LOCKED_RETRY_MS);
        this.others = held.others;
        this.listed = own !== null && reconnections === this.reconnections;
        this.recount();
        if (own && !(listed && held.wasListed)) this.table.follow();
      } catch (err) {
        log.warn({ err }, "Could not tell the other processes who is watching");
        again(FAILED_RETRY_MS);
      }
    });
  }

  private recount(): void {
    const players = [...new Set([...(this.own ?? []), ...Object.values(this.others).flat()])].toSorted();
    if (players.join("\n") === this.players.join("\n")) return;
    this.players = players;
    this.onChange();
  }
}
