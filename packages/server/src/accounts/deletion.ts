import { setImmediate as nextTurn } from "node:timers/promises";
import type { Core } from "../core.ts";
import { delegate } from "../database/rows.ts";
import { type Database, Prisma, type Rows, type Transaction } from "../database/store.ts";
import { NAME_END } from "../moderation/names.ts";
import type { Prune } from "../pruner.ts";
import { refusalFor } from "../refusals.ts";
import type { Journal } from "../rooms/journal.ts";
import { audit } from "./audit.ts";
import { storeStandIn } from "./stand-ins.ts";
import { DELETED, rowsOf, USER_COLUMNS } from "./user-data.ts";

const SEATS_PER_STEP = 50;
/** The owner of a deleted account's table once it is known that others sat there too. */
const SHARED = `${DELETED} and others`;

/**
 * Deletes an account. Its seats are given up, and its names at tables get aliases. Logs stay as they are, so that other
 * players' tables still replay and verify. Its packs stay published, since releases and other packs may need them.
 * Each step may be repeated, so a deletion that was cut short can be asked for again.
 */
export async function deleteAccount(core: Core, user: Rows.User): Promise<void> {
  const { db, bus, people } = core;
  await people.resign(user.id);
  await leaveTables(core, user.id);
  while (await db.$transaction((tx) => forgetSeats(tx, user.id))) await nextTurn();
  if (await db.pack.findFirst({ where: { ownerId: user.id } })) await storeStandIn(db, DELETED, "A deleted account");
  await db.$transaction(async (tx) => {
    // Another device may have sat down meanwhile.
    while (await forgetSeats(tx, user.id));
    for (const entry of USER_COLUMNS) {
      const { model, column, onDelete } = entry;
      const where = rowsOf(entry, user);
      if (onDelete === "remove") await delegate(tx, model).deleteMany({ where });
      else await delegate(tx, model).updateMany({ where, data: { [column]: onDelete.becomes } });
    }
    await tx.user.deleteMany({ where: { id: user.id } });
    if (user.role !== "guest") await audit(tx, null, "user.delete", DELETED, { role: user.role });
  });
  bus.publish("formerNames", null);
}

async function leaveTables({ db, rooms, log }: Core, userId: string): Promise<void> {
  for (const { roomId, since } of await db.member.findMany({ where: { userId, room: { closedAt: null } } })) {
    try {
      await (await rooms.current(roomId)).act(since, { type: "LEAVE_TABLE" }, undefined);
    } catch (err) {
      // A seat that was given up before is refused. One that cannot be given up stays as that of a player who is away.
      if (refusalFor(err).status >= 500) log.warn({ err }, "A deleted account could not leave a table");
    }
  }
}

/** Hands some of a user's seats over to their tables' `formerNames`. Returns false if there were none left. */
async function forgetSeats(tx: Transaction, userId: string): Promise<boolean> {
  const seats = await tx.member.findMany({ where: { userId }, orderBy: { roomId: "asc" }, take: SEATS_PER_STEP });
  for (const { roomId, player } of seats) {
    await tx.$executeRaw(Prisma.sql`
      UPDATE "Room" SET "formerNames" = COALESCE("formerNames", '') || ${player + NAME_END} WHERE "id" = ${roomId}`);
  }
  if (seats.length > 0)
    await tx.member.deleteMany({ where: { OR: seats.map(({ roomId, since }) => ({ roomId, since })) } });
  return seats.length > 0;
}

/** Removes the closed tables of deleted accounts at which nobody else ever sat, with their logs and results. */
export function deletedTablePruner(journal: Journal): Prune {
  return async (db: Database) => {
    const room = await db.room.findFirst({ where: { owner: DELETED, closedAt: { not: null } }, select: { id: true } });
    if (!room) return 0;
    if (await hadCompany(journal, room.id)) await db.room.updateMany({ where: room, data: { owner: SHARED } });
    else await db.room.deleteMany({ where: room });
    return 1;
  };
}

/** Reads the log, because a seat that was taken with no account is recorded nowhere else. */
async function hadCompany(journal: Journal, roomId: string): Promise<boolean> {
  let joins = 0;
  for await (const { entry } of journal.read(roomId, 0)) {
    joins += entry.steps.filter(({ action }) => action.type === "JOIN_TABLE").length;
    if (joins > 1) return true;
  }
  return false;
}
