import { BoxmanError } from "@boxman/engine";
import { PACK_LIMITS } from "@boxman/packs";
import { LRUCache } from "lru-cache";
import { audit } from "../../accounts/audit.ts";
import type { Core } from "../../core.ts";
import type { Rows, Transaction } from "../../database/store.ts";
import { approvalOf, recordWriter, withdrawApprovals } from "../approval/approval.ts";
import { COMPILED_LASTS_MS, type EditableRelease, type EditableReleases, type FieldMap } from "../editable-releases.ts";
import type { Edit, Fields } from "../editing/index.ts";
import { slices } from "../slices.ts";
import { applyEdits } from "./apply-edits.ts";
import { lockDraft, noSuchDraft, wrongState } from "./draft-row.ts";
import { assertAllowed } from "./edit-rules.ts";
import { type FieldCursor, type FieldPage, readFieldPage, readFieldsSince, writeFields } from "./field-rows.ts";
import { movedFields, type Resolutions } from "./move.ts";
import type { Clash } from "./save.ts";

/** All that there is to know about a draft, except its fields. */
export interface DraftHead {
  readonly id: string;
  readonly name: string;
  readonly state: Rows.DraftState;
  readonly revision: number;
  /** The id of the release that the draft changes. */
  readonly base: string;
  /** Whether the live release is no longer its base. */
  readonly behind: boolean;
}

export interface Draft extends DraftHead {
  /** The fields that it changes. */
  readonly fields: FieldMap;
}

export interface DraftSummary extends Pick<DraftHead, "id" | "name" | "behind"> {
  readonly author: string | null;
  readonly changes: number;
  readonly review: "requested" | "approved" | null;
  readonly updatedAt: number;
}

interface UpgradeStart {
  readonly build: string;
  readonly baseId: string;
  readonly fields: Fields;
}

const MOST_OPEN_DRAFTS = 200;
const DRAFTS_CACHED = 8;
const NOTHING_READ = { revision: -1, fields: new Map() };

export class Drafts {
  private readonly core: Core;
  private readonly editables: EditableReleases;
  /** Each draft as it was last read, so that the next read needs only the fields that have changed since. */
  private readonly lastRead = new LRUCache<string, Draft>({ max: DRAFTS_CACHED });
  private readonly editableByRevision = new LRUCache<string, EditableRelease, Draft>({
    max: DRAFTS_CACHED,
    ttl: COMPILED_LASTS_MS,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.editables.changed(context.base, context.fields),
  });

  constructor(core: Core, editables: EditableReleases) {
    this.core = core;
    this.editables = editables;
  }

  async list(): Promise<DraftSummary[]> {
    const { db, releases } = this.core;
    const { releaseId } = await releases.livePublication();
    const rows = await db.draft.findMany({
      where: { state: "open" },
      orderBy: { updatedAt: "desc" },
      include: { author: { select: { name: true } }, people: { where: { approves: true } } },
    });
    const summaries: DraftSummary[] = [];
    // One query that counted the fields of every draft would hold the event loop on SQLite.
    for await (const slice of slices(rows, 2)) {
      for (const { id, name, baseId, author, updatedAt, reviewRequestedAt, people } of slice) {
        const approved = people.length > 0 && (await approvalOf(db, id)).given;
        summaries.push({
          id,
          name,
          behind: baseId !== releaseId,
          author: author?.name ?? null,
          changes: await db.draftField.count({ where: { draftId: id, reverted: false } }),
          review: reviewRequestedAt ? "requested" : approved ? "approved" : null,
          updatedAt: updatedAt.getTime(),
        });
      }
    }
    return summaries;
  }

  /** Makes an empty draft of the live release, or one that starts with the fields of an upgrade. */
  async create(authorId: string, name: string, upgrade?: UpgradeStart): Promise<DraftHead> {
    const { db, releases } = this.core;
    const baseId = upgrade?.baseId ?? (await releases.live()).id;
    if ((await db.draft.count({ where: { state: "open" } })) >= MOST_OPEN_DRAFTS) {
      throw new BoxmanError("TOO_MANY_DRAFTS", `${MOST_OPEN_DRAFTS} drafts are open. Publish or discard some first.`);
    }
    const { id } = await db.$transaction(async (tx) => {
      const draft = await tx.draft.create({ data: { name, baseId, authorId, upgrade: upgrade?.build } });
      if (upgrade) {
        await writeFields(tx, draft, authorId, Object.entries(upgrade.fields));
        await recordWriter(tx, draft.id, authorId);
      }
      await audit(tx, authorId, "draft.create", name, { draft: draft.id });
      return draft;
    });
    return this.head(id);
  }

  /** Returns a page of a draft's fields. They are read after its revision, so they are never older than it says. */
  async page(id: string, cursor: FieldCursor): Promise<DraftHead & FieldPage> {
    return { ...(await this.head(id)), ...(await readFieldPage(this.core.db, id, cursor)) };
  }

  async read(id: string): Promise<Draft> {
    const earlier = this.lastRead.get(id) ?? NOTHING_READ;
    const draft = { ...(await this.head(id)), fields: await readFieldsSince(this.core.db, id, earlier) };
    this.lastRead.set(id, draft);
    return draft;
  }

  /** Lists the paths of the files that have been deleted from a draft at some time, with the latest first. */
  async deletedFiles(draftId: string): Promise<string[]> {
    const rows = await this.core.db.draftField.findMany({
      where: { draftId, deletedText: { not: null } },
      select: { path: true },
      orderBy: { revision: "desc" },
      take: PACK_LIMITS.files,
    });
    return rows.map(({ path }) => path);
  }

  /** Returns the text that a file had when it was last deleted from a draft. */
  async deletedText(draftId: string, path: string): Promise<string> {
    const row = await this.core.db.draftField.findUnique({ where: { draftId_path: { draftId, path } } });
    if (row?.deletedText == null)
      throw new BoxmanError("NO_SUCH_FILE", "No such file has been deleted from this draft.");
    return row.deletedText;
  }

  async *watch(id: string, signal: AbortSignal | undefined): AsyncGenerator<number> {
    let count = 0;
    for await (const _ of this.core.bus.changes("draft", id, signal)) yield count++;
  }

  /** Returns what a draft would publish, or the live release if `id` is null. */
  async editable(id: string | null): Promise<EditableRelease> {
    return id === null ? this.editables.live() : this.editableOf(await this.read(id));
  }

  editableOf(draft: Draft): Promise<EditableRelease> {
    return this.editableByRevision.forceFetch(`${draft.id} ${draft.revision}`, { context: draft });
  }

  /** Makes each edit whose field is still as its editor last saw it, and returns the other edits as clashes. */
  async edit(
    actorId: string,
    id: string,
    edits: readonly Edit[],
    { pushed = false } = {},
  ): Promise<{ draft: DraftHead; clashes: Clash[] }> {
    const clashes = await this.change(
      id,
      (tx, draft, fields, base) => applyEdits(tx, { actorId, draft, fields, base: base.fields, edits, pushed }),
      (base) => assertAllowed(this.core, base.fields, edits),
    );
    return { draft: await this.head(id), clashes };
  }

  /** Makes the live release a draft's base. Each field that both have changed needs a resolution. */
  async move(actorId: string, id: string, onto: string, resolutions: Resolutions): Promise<DraftHead> {
    const live = await this.editables.live();
    if (live.base !== onto) throw new BoxmanError("RELEASE_CONFLICT", "Another release has gone live. Look again.");
    await this.change(id, async (tx, draft, fields, base) => {
      if (resolutions.revision !== undefined && resolutions.revision !== draft.revision - 1) {
        throw new BoxmanError("DRAFT_CONFLICT", "The draft has just changed. Look at what is new on live again.");
      }
      await writeFields(tx, draft, actorId, await movedFields({ base, fields, live }, resolutions));
      await tx.draft.update({ where: { id }, data: { baseId: onto } });
      // Choosing a side of a clash is an edit. Any move changes what the draft would publish.
      if (resolutions.rest || Object.keys(resolutions.keep).length > 0) await recordWriter(tx, id, actorId);
      if (onto !== draft.baseId) await withdrawApprovals(tx, draft, actorId);
      await audit(tx, actorId, "draft.move", draft.name, { draft: id, release: onto, ...resolutions });
    });
    return this.head(id);
  }

  async rename(actorId: string, id: string, name: string): Promise<DraftHead> {
    await this.change(id, async (tx, draft) => {
      await tx.draft.update({ where: { id }, data: { name } });
      await audit(tx, actorId, "draft.rename", name, { draft: id, from: draft.name });
    });
    return this.head(id);
  }

  /** Discards a draft, or restores a discarded one. Its fields are kept either way. */
  async setDiscarded(actorId: string, id: string, discarded: boolean): Promise<DraftHead> {
    await this.core.db.$transaction(async (tx) => {
      const [draft] = await tx.draft.updateManyAndReturn({
        where: { id, state: discarded ? "open" : "discarded" },
        data: { state: discarded ? "discarded" : "open", revision: { increment: 1 } },
      });
      if (!draft) throw wrongState(await lockDraft(tx, id));
      await audit(tx, actorId, discarded ? "draft.discard" : "draft.restore", draft.name, { draft: id });
    });
    this.core.bus.publish("draft", id);
    return this.head(id);
  }

  /** Tells the editors of every open draft that another release has gone live. */
  async announceRelease(): Promise<void> {
    const open = await this.core.db.draft.findMany({ where: { state: "open" }, select: { id: true } });
    for (const { id } of open) this.core.bus.publish("draft", id);
  }

  private async head(id: string): Promise<DraftHead> {
    const { db, releases } = this.core;
    const row = await db.draft.findUnique({ where: { id } });
    if (!row) throw noSuchDraft();
    const { name, state, revision, baseId } = row;
    return { id, name, state, revision, base: baseId, behind: baseId !== (await releases.livePublication()).releaseId };
  }

  /**
   * Changes an open draft. Raising its revision locks its row, so changes to one draft take turns. `check` runs before
   * the transaction, and may throw to refuse the change.
   */
  private async change<T>(
    id: string,
    work: (tx: Transaction, draft: Rows.Draft, fields: FieldMap, base: EditableRelease) => Promise<T>,
    check?: (base: EditableRelease) => Promise<void>,
  ): Promise<T> {
    const { db, bus } = this.core;
    const found = await this.read(id);
    const base = await this.editables.released(found.base);
    await check?.(base);
    const done = await db.$transaction(async (tx) => {
      const where = { id, state: "open" } as const;
      const [draft] = await tx.draft.updateManyAndReturn({ where, data: { revision: { increment: 1 } } });
      if (!draft) throw wrongState(await lockDraft(tx, id));
      // If someone has just moved the draft onto another release, start again from that release.
      if (draft.baseId !== found.base) return undefined;
      return { result: await work(tx, draft, await readFieldsSince(tx, id, found), base) };
    });
    if (!done) return this.change(id, work, check);
    bus.publish("draft", id);
    return done.result;
  }
}
