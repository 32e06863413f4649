import { BoxmanError } from "@boxman/engine";
import type { GameKit } from "@boxman/engine/kit";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { audit } from "../accounts/audit.ts";
import type { Caller } from "../accounts/caller.ts";
import type { Database } from "../database/store.ts";
import type { Groups } from "./groups.ts";
import { describeRelease, type NoteItem } from "./notes.ts";
import type { Releases } from "./releases.ts";
import { revisedRows } from "./revised-rows.ts";

export interface Differences {
  readonly items: readonly NoteItem[];
  /** How many items were left out, to keep the list short. */
  readonly more: number;
}

export interface Notes extends Differences {
  /** Is null for a staged release, which has no number yet. */
  readonly number: number | null;
  readonly at: number;
  /** The designer's words for players. */
  readonly words: string;
}

export interface NotesPage {
  readonly releases: readonly Notes[];
  /** The cursor of the next page, or null if this is the last. */
  readonly next: number | null;
}

interface Needs {
  readonly db: Database;
  readonly releases: Releases;
  readonly groups: Groups;
  readonly games: readonly GameKit[];
}

const MOST_PER_PAGE = 5;
const MOST_ITEMS = 200;
const NONE: Differences = { items: [], more: 0 };

export const notesQuerySchema = z.object({
  cursor: z.coerce.number<number>().pipe(z.int32().min(1)).nullish(),
  limit: z.coerce.number<number>().int().min(1).max(MOST_PER_PAGE).default(MOST_PER_PAGE),
});

/** Tells players what each release changed. A publication's `note` is for staff, and is never here. */
export class ReleaseNotes {
  private readonly needs: Needs;
  private readonly described = new LRUCache<string, NoteItem[], readonly [string, string]>({
    max: 500,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: [from, to] }) => {
      const { releases, games } = this.needs;
      const kits = games.map(({ game }) => game);
      const [before, after] = [await releases.get(from), await releases.get(to)];
      return describeRelease(kits, before, after, await revisedRows(releases, before, after));
    },
  });

  constructor(needs: Needs) {
    this.needs = needs;
  }

  /** Lists what players are told at the time `now` of the step from one release to another. */
  async between(from: string, to: string, now = Date.now()): Promise<Differences> {
    const all = await this.described.forceFetch(`${from} ${to}`, { context: [from, to] });
    const items = all.filter(({ secretUntil = 0 }) => secretUntil <= now);
    return { items: items.slice(0, MOST_ITEMS), more: Math.max(0, items.length - MOST_ITEMS) };
  }

  /** Lists the publications under the cursor's number, newest first. The first page starts with the caller's staged release. */
  async page(
    caller: Pick<Caller, "identify">,
    { cursor, limit }: z.output<typeof notesQuerySchema>,
  ): Promise<NotesPage> {
    const rows = await this.needs.db.publication.findMany({
      where: { number: { lt: cursor ?? undefined } },
      orderBy: { number: "desc" },
      take: limit + 1,
    });
    const releases = cursor ? [] : await this.staged(caller);
    for (const [index, { number, releaseId, playerNote, createdAt }] of rows.slice(0, limit).entries()) {
      const previous = rows[index + 1];
      const differences = previous ? await this.between(previous.releaseId, releaseId).catch(unplayable) : NONE;
      releases.push({ number, at: createdAt.getTime(), words: playerNote ?? "", ...differences });
    }
    return { releases, next: rows.length > limit ? (releases.at(-1)?.number ?? null) : null };
  }

  async setWords(actorId: string, number: number, playerNote: string): Promise<void> {
    await this.needs.db.$transaction(async (tx) => {
      const { count } = await tx.publication.updateMany({ where: { number }, data: { playerNote } });
      if (count === 0) throw new BoxmanError("NO_SUCH_RELEASE", `There is no release ${number}.`);
      await audit(tx, actorId, "release.notes", `Release ${number}`, { playerNote });
    });
  }

  private async staged(caller: Pick<Caller, "identify">): Promise<Notes[]> {
    const id = await this.needs.groups.stagedLaunch(caller);
    if (!id) return [];
    const { baseId, releaseId, playerNote, stagedAt, dueAt } = await this.needs.db.launch.findUniqueOrThrow({
      where: { id },
    });
    return [
      {
        number: null,
        at: (stagedAt ?? dueAt).getTime(),
        words: playerNote,
        ...(await this.between(baseId, releaseId)),
      },
    ];
  }
}

/** An old release that this build cannot load still has its designer's words. */
function unplayable(error: unknown): Differences {
  if (error instanceof BoxmanError && error.code !== "UNAVAILABLE") return NONE;
  throw error;
}
