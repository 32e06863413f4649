import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { Books, replayStep } from "@boxman/engine";
import { openStore } from "../src/database/open.ts";
import { createLog } from "../src/log.ts";
import { Metrics } from "../src/metrics.ts";
import { Releases } from "../src/releases/releases.ts";
import { storedSnapshot } from "../src/rooms/archive.ts";
import { Journal } from "../src/rooms/journal.ts";
import { type Entry, emptySnapshot, readEntry, type TableSnapshot } from "../src/rooms/snapshot.ts";
import { tableOptions } from "../src/rooms/table-config.ts";
import { BUILD } from "./build.ts";
import type { Place } from "./place.ts";

export interface AuditedTable {
  readonly snapshot: TableSnapshot;
  readonly snapshotSeq: number;
  readonly entries: readonly Entry[];
  /** For each of the request keys that the audit was given, the entry that has it, or undefined if none has. */
  readonly keyed: readonly (number | undefined)[];
}

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/**
 * Reads every stored log from its start. Throws unless it has no gap, passes through its snapshot and balances, and
 * unless the entries that today's rules made give the same events and states when they are played again.
 */
export async function auditLogs(
  place: Place,
  keys?: ReadonlyMap<string, readonly string[]>,
): Promise<Map<string, AuditedTable>> {
  const store = await openStore(place, "read", createLog("silent"));
  const releases = new Releases(store.db, BUILD.games, BUILD.builtIn);
  const journal = new Journal(store, new Metrics());
  const rooms = await store.db.room.findMany();
  const audited = new Map<string, AuditedTable>();
  try {
    for (const room of rooms) {
      const controller = (await releases.get(room.releaseId)).controller(room.game, room.profile);
      const entries: Entry[] = [];
      const books = new Books(controller.game.authority.auditor);
      let snapshot = emptySnapshot(controller, tableOptions(room));
      for await (const { seq, entry } of journal.read(room.id, 0)) {
        entries.push(entry);
        let { state } = snapshot;
        snapshot = readEntry(controller, snapshot, entry);
        strictEqual(snapshot.seq, seq);
        for (const step of entry.steps) books.read(step);
        if (snapshot.rulesVersion !== controller.game.rulesVersion) continue;
        for (const step of entry.steps) {
          const { applied, agrees } = replayStep(controller, state, step);
          ok(applied && agrees);
          state = applied.state;
        }
        deepStrictEqual(asStored(snapshot.state), asStored(state));
        if (seq === room.snapshotSeq)
          deepStrictEqual(asStored(snapshot), JSON.parse(await storedSnapshot(store.db, room)));
      }
      for (const { id, ledger } of snapshot.state.seats) strictEqual(ledger.balance, books.balance(id));
      const keyed = [];
      for (const key of keys?.get(room.id) ?? [])
        keyed.push((await journal.findByKey(room.id, key, snapshot.closed))?.seq);
      audited.set(room.id, { snapshot, snapshotSeq: room.snapshotSeq, entries, keyed });
    }
  } finally {
    await store.close();
  }
  return audited;
}
