import { isShared } from "../database/store.ts";
import type { Room } from "./room.ts";
import type { Rooms, RoomsNeed } from "./rooms.ts";

const LONGEST_INTERVAL_MS = 20_000;
const DAY_MS = 86_400_000;
const IDS_PER_QUERY = 500;
const CLOSINGS_PER_SWEEP = 200;

/** Keeps attended tables in the lobby, lets idle ones out of memory, and closes those that are abandoned or whose event is over. */
export class Sweeper {
  private readonly rooms: Rooms;
  private readonly needs: Pick<RoomsNeed, "store" | "limits" | "log" | "events">;
  private timer: NodeJS.Timeout | undefined;
  private sweeping: Promise<void> | undefined;
  private sweptAt = Date.now();

  constructor(rooms: Rooms, needs: Sweeper["needs"]) {
    this.rooms = rooms;
    this.needs = needs;
  }

  start(): void {
    const interval = Math.min(LONGEST_INTERVAL_MS, this.needs.limits.idleSeconds * 250);
    this.timer = setInterval(() => {
      this.sweeping ??= this.sweep()
        .catch((err) => this.needs.log.warn({ err }, "Could not sweep the tables"))
        .finally(() => {
          this.sweeping = undefined;
        });
    }, interval);
  }

  /** Waits for the requests in hand at every table, and stores its snapshot. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.sweeping;
    await Promise.all(Array.from(this.rooms.loaded.values(), (room) => room.rest()));
  }

  private async sweep(): Promise<void> {
    const { store, limits } = this.needs;
    const now = Date.now();
    const isIdle = (room: Room): boolean => !room.watched && now - room.visitedAt >= limits.idleSeconds * 1000;
    const attended: string[] = [];
    for (const [id, room] of [...this.rooms.loaded]) {
      const { config, snapshot } = room.table;
      room.presence.sweep();
      if (!snapshot.closed && (room.watched || room.visitedAt >= this.sweptAt)) attended.push(id);
      if (isIdle(room)) {
        await room.rest();
        if (isIdle(room) && !room.table.busy) this.rooms.loaded.delete(id);
      } else if (isShared(store) && config.kind === "live" && room.table.relisted) {
        // Store its listing, because other processes list the table from its row.
        await room.table.checkpoint();
      }
      await new Promise(setImmediate);
    }
    this.sweptAt = now;
    for (let from = 0; from < attended.length; from += IDS_PER_QUERY) {
      const ids = attended.slice(from, from + IDS_PER_QUERY);
      // Skip locked rows. Waiting for one would keep the rest of these locked, and hold up their tables' moves.
      await (isShared(store)
        ? store.db.$executeRaw`UPDATE "Room" SET "activeAt" = ${new Date(now)}
            WHERE id IN (SELECT id FROM "Room" WHERE id = ANY (${ids}) FOR NO KEY UPDATE SKIP LOCKED)`
        : store.db.room.updateMany({ where: { id: { in: ids } }, data: { activeAt: new Date(now) } }));
    }
    await this.needs.events.follow();
    await this.closeAll("closesAt", now);
    await this.closeAll("activeAt", Math.max(0, now - limits.abandonedDays * DAY_MS));
  }

  /** Closes the open tables in which one of two times is no later than `latest`. Each of the two has an index. */
  private async closeAll(time: "closesAt" | "activeAt", latest: number): Promise<void> {
    const { store, log } = this.needs;
    const where = { closedAt: null, [time]: { lte: new Date(latest) } };
    const tables = await store.db.room.findMany({
      where,
      orderBy: { [time]: "desc" },
      take: CLOSINGS_PER_SWEEP,
      select: { id: true },
    });
    for (const { id } of tables) {
      // Someone may have come back while the others were being closed.
      if ((await store.db.room.count({ where: { ...where, id } })) === 0) continue;
      await this.rooms.close(id).catch((err) => log.warn({ err }, "Could not close a table"));
      await new Promise(setImmediate);
    }
  }
}
