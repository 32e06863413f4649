import { setTimeout as sleep } from "node:timers/promises";
import { sameJson } from "@boxman/engine";
import { z } from "zod";
import type { Store } from "../database/store.ts";
import type { Limits } from "../limits.ts";
import { type Listing, listingOf } from "./derived-rows.ts";
import { cursorSchema, PAGE_SIZE, paged } from "./paging.ts";
import { nameSchema } from "./protocol.ts";
import type { Rooms } from "./rooms.ts";

export const lobbyQuerySchema = z.object({ cursor: cursorSchema, game: nameSchema.optional() }).prefault({});

export interface LobbyTable extends Listing {
  readonly id: string;
  readonly game: string;
  readonly rules: string;
  readonly profile: string;
  readonly activeAt: number;
}

export interface LobbyPage {
  readonly tables: readonly LobbyTable[];
  readonly next: string | null;
}

/** Returns a table's listing from memory if this process holds the table, because the `stored` one may trail its log. */
export function currentListing(rooms: Rooms, id: string, stored: string): Listing {
  const table = rooms.loaded.get(id)?.table;
  return table ? listingOf(table.controller, table.snapshot) : JSON.parse(stored);
}

/** Watchers look for a change in the first page this often, and share one reading of it. */
const FRESH_MS = 500;
/** The first page is read again after this long, even if no change has been announced. */
const STALE_MS = 5_000;

/** Lists the public tables that someone is at, newest first. */
export class Lobby {
  private readonly store: Store;
  private readonly rooms: Rooms;
  private readonly limits: Limits;
  private first: { readonly page: Promise<LobbyPage>; readonly readAt: number; outdated: boolean } | undefined;

  constructor(store: Store, rooms: Rooms, limits: Limits) {
    this.store = store;
    this.rooms = rooms;
    this.limits = limits;
    store.bus.on("lobby", () => {
      if (this.first) this.first.outdated = true;
    });
  }

  async list({ cursor, game }: z.output<typeof lobbyQuerySchema>): Promise<LobbyPage> {
    const rows = await this.store.db.room.findMany({
      where: {
        closedAt: null,
        activeAt: { gt: new Date(Date.now() - this.limits.idleSeconds * 1000) },
        visibility: "public",
        game,
        ...(cursor && { OR: [{ createdAt: { lt: cursor.time } }, { createdAt: cursor.time, id: { lt: cursor.id } }] }),
      },
      orderBy: [{ createdAt: "desc" }, { id: "desc" }],
      take: PAGE_SIZE + 1,
      select: {
        id: true,
        game: true,
        rules: true,
        profile: true,
        listing: true,
        activeAt: true,
        createdAt: true,
      },
    });
    const { page, next } = paged(rows, (row) => [row.createdAt, row.id]);
    const tables = page.map(({ listing, activeAt, createdAt: _, ...row }) => ({
      ...row,
      ...currentListing(this.rooms, row.id, listing),
      activeAt: activeAt.getTime(),
    }));
    return { tables, next };
  }

  /** Yields the first page now, and again whenever it changes. */
  async *watch(signal: AbortSignal | undefined): AsyncGenerator<LobbyPage> {
    let sent = await this.list({});
    yield sent;
    for (;;) {
      await sleep(FRESH_MS, undefined, { signal });
      const page = await this.firstPage().catch(() => sent);
      if (!sameJson(page, sent)) yield page;
      sent = page;
    }
  }

  private firstPage(): Promise<LobbyPage> {
    if (!this.first || Date.now() - this.first.readAt >= (this.first.outdated ? FRESH_MS / 2 : STALE_MS)) {
      this.first = { page: this.list({}), readAt: Date.now(), outdated: false };
    }
    return this.first.page;
  }
}
