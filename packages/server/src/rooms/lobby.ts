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

type LobbyQuery = z.output<typeof lobbyQuerySchema>;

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

/** Returns a table's listing from its row or from memory, whichever has read further in its log. */
export function currentListing(rooms: Rooms, id: string, stored: string, snapshotSeq: number): Listing {
  const table = rooms.loaded.get(id)?.table;
  const listing: Listing =
    table && table.snapshot.seq > snapshotSeq ? listingOf(table.controller, table.snapshot) : JSON.parse(stored);
  return { ...listing, host: listing.host && rooms.names.shown(listing.host) };
}

/** Watchers look for a change in the first page this often, and share one reading of it. */
const FRESH_MS = 2_000;
/** On a busy server, the tables opened in this time fill a page, which spares sorting all of those in play. */
const RECENT_MS = 60_000;

/** Lists the public tables that someone is at, newest first. */
export class Lobby {
  private readonly store: Store;
  private readonly rooms: Rooms;
  private readonly limits: Limits;
  /** The first page as each launch's staged group sees it, and under "" as everyone else does. */
  private readonly firsts = new Map<string, { readonly page: Promise<LobbyPage>; readonly readAt: number }>();

  constructor(store: Store, rooms: Rooms, limits: Limits) {
    this.store = store;
    this.rooms = rooms;
    this.limits = limits;
  }

  /** A table on a staged release is listed only for the group of `stagedLaunch`, until that release is published. */
  async list(query: LobbyQuery, stagedLaunch = ""): Promise<LobbyPage> {
    const recent = await this.openedAfter(
      (query.cursor?.time.getTime() ?? Date.now()) - RECENT_MS,
      query,
      stagedLaunch,
    );
    return recent.next ? recent : this.openedAfter(undefined, query, stagedLaunch);
  }

  /** Yields the first page now, and again whenever it changes. */
  async *watch(signal: AbortSignal | undefined, stagedLaunch = ""): AsyncGenerator<LobbyPage> {
    let sent = await this.list({}, stagedLaunch);
    yield sent;
    for (;;) {
      await sleep(FRESH_MS, undefined, { signal });
      const page = await this.firstPage(stagedLaunch).catch(() => sent);
      if (!sameJson(page, sent)) yield page;
      sent = page;
    }
  }

  private async openedAfter(
    time: number | undefined,
    { cursor, game }: LobbyQuery,
    stagedLaunch: string,
  ): Promise<LobbyPage> {
    const rows = await this.store.db.room.findMany({
      where: {
        closedAt: null,
        activeAt: { gt: new Date(Date.now() - this.limits.idleSeconds * 1000) },
        ...(time !== undefined && { createdAt: { gt: new Date(time) } }),
        visibility: "public",
        game,
        NOT: { rollout: { staged: true, launchId: { not: stagedLaunch }, launch: { state: { not: "published" } } } },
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
        snapshotSeq: true,
        activeAt: true,
        createdAt: true,
      },
    });
    const { page, next } = paged(rows, (row) => [row.createdAt, row.id]);
    const tables = page.map(({ listing, snapshotSeq, activeAt, createdAt: _, ...row }) => ({
      ...row,
      ...currentListing(this.rooms, row.id, listing, snapshotSeq),
      activeAt: activeAt.getTime(),
    }));
    return { tables, next };
  }

  private firstPage(stagedLaunch: string): Promise<LobbyPage> {
    let first = this.firsts.get(stagedLaunch);
    if (!first || Date.now() - first.readAt >= FRESH_MS) {
      first = { page: this.list({}, stagedLaunch), readAt: Date.now() };
      this.firsts.set(stagedLaunch, first);
    }
    return first.page;
  }
}
