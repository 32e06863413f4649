import { setImmediate as nextTurn } from "node:timers/promises";
import type { Core } from "../core.ts";

const IDS_PER_QUERY = 500;

/** Keeps the tables in memory, and those who watch them, up to date with the names that any process hides. */
export async function followNames({ db, bus, log, names, rooms }: Core, signal: AbortSignal): Promise<void> {
  const warn = (err: unknown): void => log.warn({ err }, "Could not hide a name at the tables in memory");

  async function takeUpFormerNames(): Promise<void> {
    const ids = [...rooms.loaded.keys()];
    for (let from = 0; from < ids.length; from += IDS_PER_QUERY) {
      const where = { id: { in: ids.slice(from, from + IDS_PER_QUERY) }, formerNames: { not: null } };
      for (const { id, formerNames } of await db.room.findMany({ where, select: { id: true, formerNames: true } })) {
        const room = rooms.loaded.get(id);
        // The list only grows, so a shorter one comes from a read that another has overtaken.
        if (!room || (formerNames?.length ?? 0) <= (room.names.former?.length ?? 0)) continue;
        room.names.former = formerNames;
        room.renamed();
      }
    }
  }

  async function showHiddenNames(): Promise<void> {
    for (const room of [...rooms.loaded.values()].filter(({ watched }) => watched)) {
      room.renamed();
      await nextTurn();
    }
  }

  for (const topic of ["formerNames", "gap"] as const) bus.on(topic, () => void takeUpFormerNames().catch(warn));
  let shown = names.hidden.value;
  await names.hidden.follow(signal, log, () => {
    if (shown !== names.hidden.value) showHiddenNames().catch(warn);
    shown = names.hidden.value;
  });
}
