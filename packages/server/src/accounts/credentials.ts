import { BoxmanError } from "@boxman/engine";
import { type Database, Prisma } from "../database/store.ts";

const IDS_PER_QUERY = 500;
const RECHECK_MS = 2_000;

/** The checks that are waiting for the same read of the database. */
interface Batch {
  readonly ids: Set<string>;
  /** Resolves to those of the ids that still exist. */
  readonly existing: Promise<ReadonlySet<string>>;
}

/**
 * Checks that a credential, which is the id of a session or of an API key, has not been revoked. Every check reads the
 * database, so a sign-out holds at once on every process. Checks that arrive together share one read.
 */
export class Credentials {
  private readonly db: Database;
  private gathering: Batch | undefined;
  private latest: Batch | undefined;
  private readonly watchers = new Set<{ readonly id: string; onRevoked(error: BoxmanError): void }>();
  private timer: NodeJS.Timeout | undefined;

  constructor(db: Database) {
    this.db = db;
  }

  /**
   * Throws if the credential has been revoked. Calls finish in the order in which they were made, including those with
   * no credential, so that one socket's actions stay in order.
   */
  async require(id: string | null): Promise<void> {
    const existing = await (id === null ? this.latest : this.enlist(id))?.existing;
    if (id !== null && !existing?.has(id)) throw signedOut();
  }

  /** Calls `onRevoked` within a few seconds of the credential being revoked. Returns a function that stops watching. */
  watch(id: string, onRevoked: (error: BoxmanError) => void): () => void {
    const watcher = { id, onRevoked };
    this.watchers.add(watcher);
    this.timer ??= setTimeout(() => void this.recheck(), RECHECK_MS).unref();
    return () => this.watchers.delete(watcher);
  }

  private async recheck(): Promise<void> {
    const watchers = [...this.watchers];
    // If the database fails, nobody counts as signed out, and the next round asks again.
    const existing = await this.read(new Set(watchers.map(({ id }) => id))).catch(() => undefined);
    for (const watcher of watchers) {
      if (existing && !existing.has(watcher.id) && this.watchers.delete(watcher)) watcher.onRevoked(signedOut());
    }
    this.timer = this.watchers.size > 0 ? this.timer?.refresh() : undefined;
  }

  private enlist(id: string): Batch {
    this.gathering ??= this.nextBatch();
    this.gathering.ids.add(id);
    return this.gathering;
  }

  /** Starts a batch that takes in checks until the previous read has ended and this turn of the event loop is over. */
  private nextBatch(): Batch {
    const ids = new Set<string>();
    const existing = Promise.allSettled([this.latest?.existing])
      .then(() => new Promise(setImmediate))
      .then(() => {
        this.gathering = undefined;
        return this.read(ids);
      })
      .finally(() => {
        if (this.latest?.ids === ids) this.latest = undefined;
      });
    this.latest = { ids, existing };
    return this.latest;
  }

  private async read(ids: ReadonlySet<string>): Promise<ReadonlySet<string>> {
    const all = [...ids];
    const existing = new Set<string>();
    for (let from = 0; from < all.length; from += IDS_PER_QUERY) {
      // SQLite answers on this thread, so let other work run between two queries.
      if (from > 0) await new Promise(setImmediate);
      const some = Prisma.join(all.slice(from, from + IDS_PER_QUERY));
      const rows = await this.db.$queryRaw<{ id: string }[]>`
        SELECT "id" FROM "Session" WHERE "id" IN (${some}) UNION ALL SELECT "id" FROM "Apikey" WHERE "id" IN (${some})`;
      for (const { id } of rows) existing.add(id);
    }
    return existing;
  }
}

function signedOut(): BoxmanError {
  return new BoxmanError(
    "SIGNED_OUT",
    "The session or API key that this seat's token was given to has ended. Sign in again to get the seat back.",
  );
}
