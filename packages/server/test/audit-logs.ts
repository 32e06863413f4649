import { deepStrictEqual, strictEqual } from "node:assert";
import type { EngineEvent } from "@boxman/engine";
import { openStore } from "../src/database/open.ts";
import { createLog } from "../src/log.ts";
import { Releases } from "../src/releases/releases.ts";
import { tableOptions } from "../src/rooms/charter.ts";
import { type Entry, emptyStanding, rerun, type Standing } from "../src/rooms/standing.ts";
import { BUILD } from "./build.ts";
import type { Place } from "./place.ts";

export interface AuditedTable {
  readonly standing: Standing;
  readonly snapshotSeq: number;
  readonly entries: readonly (Entry & { readonly requestKey: string | null })[];
}

/** Plays every stored log from its seed. Throws unless it has no gap, passes through its snapshot and balances. */
export async function auditLogs(place: Place): Promise<Map<string, AuditedTable>> {
  const store = await openStore(place, "read", createLog("silent"));
  const releases = new Releases(store.db, BUILD.games, BUILD.builtIn);
  const rooms = await store.db.room.findMany({ include: { log: { orderBy: { seq: "asc" } } } });
  const audited = new Map<string, AuditedTable>();
  try {
    for (const room of rooms) {
      const controller = (await releases.get(room.releaseId)).controller(room.game, room.profile);
      const entries = room.log.map(({ body, requestKey }) => ({ ...(JSON.parse(body) as Entry), requestKey }));
      let standing = emptyStanding(controller, tableOptions(room));
      let atSnapshot = "null";
      for (const [index, entry] of entries.entries()) {
        standing = rerun(controller, standing, entry);
        strictEqual(standing.seq, room.log[index]?.seq);
        if (standing.seq === room.snapshotSeq) atSnapshot = JSON.stringify(standing);
      }
      deepStrictEqual(JSON.parse(atSnapshot), JSON.parse(room.snapshot));
      const balances = postedBalances(entries);
      for (const { id, ledger } of standing.state.seats) strictEqual(ledger.balance, balances.get(id) ?? 0);
      audited.set(room.id, { standing, snapshotSeq: room.snapshotSeq, entries });
    }
  } finally {
    await store.close();
  }
  return audited;
}

function postedBalances(entries: readonly Entry[]): Map<string, number> {
  const balances = new Map<string, number>();
  for (const event of entries.flatMap(({ steps }) => steps.flatMap(({ events }) => events as EngineEvent[]))) {
    if (event.type !== "POSTING") continue;
    balances.set(event.player, (balances.get(event.player) ?? 0) + event.amount);
    strictEqual(event.balance, balances.get(event.player));
  }
  return balances;
}
