import { BoxmanError } from "@boxman/engine";
import { audit } from "../../accounts/audit.ts";
import type { Core } from "../../core.ts";
import type { Rows, Transaction } from "../../database/store.ts";
import type { EditableRelease, EditableReleases } from "../editable-releases.ts";
import { clashingPaths, type Edit, type Fields, type FieldValue, fieldAt } from "../editing/index.ts";
import { assertAllowed } from "./edit-rules.ts";

/** A draft as its editors see it. */
export interface DraftView {
  readonly id: string;
  readonly name: string;
  readonly state: Rows.DraftState;
  readonly revision: number;
  /** The release that its fields change. */
  readonly base: string;
  /** Whether another release has gone live since. */
  readonly behind: boolean;
  readonly fields: Fields;
  /** Who last changed each field. */
  readonly editors: Readonly<Record<string, string>>;
}

export interface DraftSummary extends Pick<DraftView, "id" | "name" | "behind"> {
  readonly author: string | null;
  readonly changes: number;
  readonly updatedAt: number;
}

/** An edit that was not made, with what its field holds instead. */
export interface Clash {
  readonly path: string;
  readonly mine: FieldValue;
  readonly theirs: FieldValue;
  readonly editor: string | null;
}

/** Which side of each clash to keep when a draft moves, by path. */
export type Resolutions = Readonly<Record<string, "draft" | "live">>;

const MOST_OPEN_DRAFTS = 200;
const MOST_FIELDS = 50_000;
const PATHS_PER_STATEMENT = 500;
/** A file is saved at every pause in typing. Saves this close together are one change in the audit log. */
const AUDIT_FILE_EVERY_MS = 5 * 60_000;
const EDITS_AUDITED_IN_FULL = 200;

export class Drafts {
  private readonly core: Core;
  private readonly editables: EditableReleases;

  constructor(core: Core, editables: EditableReleases) {
    this.core = core;
    this.editables = editables;
  }

  async list(): Promise<DraftSummary[]> {
    const live = await this.core.releases.live();
    const rows = await this.core.db.draft.findMany({
      where: { state: "open" },
      orderBy: { updatedAt: "desc" },
      include: { author: { select: { name: true } }, _count: { select: { fields: true } } },
    });
    return rows.map(({ id, name, baseId, author, _count, updatedAt }) => ({
      id,
      name,
      behind: baseId !== live.id,
      author: author?.name ?? null,
      changes: _count.fields,
      updatedAt: updatedAt.getTime(),
    }));
  }

  async create(authorId: string, name: string): Promise<DraftView> {
    const { db, releases } = this.core;
    const baseId = (await releases.live()).id;
    if ((await db.draft.count({ where: { state: "open" } })) >= MOST_OPEN_DRAFTS) {
      throw new BoxmanError("TOO_MANY_DRAFTS", `${MOST_OPEN_DRAFTS} drafts are open. Publish or discard some first.`);
    }
    const { id } = await db.$transaction(async (tx) => {
      const draft = await tx.draft.create({ data: { name, baseId, authorId } });
      await audit(tx, authorId, "draft.create", name, { draft: draft.id });
      return draft;
    });
    return this.view(id);
  }

  async view(id: string): Promise<DraftView> {
    const { db, releases } = this.core;
    const include = { fields: { include: { editor: { select: { name: true } } } } };
    // The fields are read after the revision, so they are never older than it says.
    const row = await db.draft.findUnique({ where: { id }, include });
    if (!row) throw noSuchDraft();
    return {
      id,
      name: row.name,
      state: row.state,
      revision: row.revision,
      base: row.baseId,
      behind: row.baseId !== (await releases.live()).id,
      fields: fieldsOf(row.fields),
      editors: Object.fromEntries(row.fields.flatMap(({ path, editor }) => (editor ? [[path, editor.name]] : []))),
    };
  }

  async *watch(id: string, signal: AbortSignal | undefined): AsyncGenerator<number> {
    let count = 0;
    for await (const _ of this.core.bus.changes("draft", id, signal)) yield count++;
  }

  /** What a draft would publish or, with none, what is live. */
  async editable(id: string | null): Promise<EditableRelease> {
    if (id === null) return this.editables.live();
    const { base, fields } = await this.view(id);
    return this.editables.changed(base, fields);
  }

  /** Makes each edit whose field is as its editor last saw it, and gives back the others. */
  async edit(actorId: string, id: string, edits: readonly Edit[]): Promise<{ draft: DraftView; clashes: Clash[] }> {
    const clashes = await this.change(
      id,
      async (base) => assertAllowed(this.core, base, edits),
      async (tx, { name }, base) => {
        const rows = await tx.draftField.findMany({ where: { draftId: id }, include: { editor: true } });
        const earlier = new Map(rows.map((row) => [row.path, row]));
        const now = { ...base, ...fieldsOf(rows) };
        const wanted = edits.filter(({ path, to }) => to !== (now[path] ?? null));
        const made = wanted.filter(({ path, from }) => from === (now[path] ?? null));
        const kept = made.filter(({ path, to }) => to !== (base[path] ?? null));
        if (rows.length + kept.filter(({ path }) => !earlier.has(path)).length > MOST_FIELDS) {
          throw new BoxmanError("DRAFT_TOO_LARGE", `A draft may change ${MOST_FIELDS} fields at most.`);
        }
        await dropFields(
          tx,
          id,
          made.map(({ path }) => path),
        );
        await tx.draftField.createMany({
          data: kept.map(({ path, to }) => ({ draftId: id, path, value: JSON.stringify(to), editorId: actorId })),
        });
        const news = made.flatMap((edit) => auditEntry(edit, actorId, earlier.get(edit.path)));
        if (news.length > 0) {
          const detail = { draft: id, count: news.length, edits: news.slice(0, EDITS_AUDITED_IN_FULL) };
          await audit(tx, actorId, "draft.edit", name, detail);
        }
        return wanted.flatMap(({ path, from, to }): Clash[] => {
          const theirs = now[path] ?? null;
          return from === theirs ? [] : [{ path, mine: to, theirs, editor: earlier.get(path)?.editor?.name ?? null }];
        });
      },
    );
    return { draft: await this.view(id), clashes };
  }

  /** Makes the live release a draft's base. A field that both have changed needs a resolution. */
  async move(actorId: string, id: string, onto: string, keep: Resolutions): Promise<DraftView> {
    const live = await this.editables.live();
    if (live.base !== onto) throw new BoxmanError("RELEASE_CONFLICT", "Another release has gone live. Look again.");
    await this.change(id, noCheck, async (tx, { name }, base) => {
      const fields = fieldsOf(await tx.draftField.findMany({ where: { draftId: id } }));
      const clashes = new Set(clashingPaths(base, fields, live.fields));
      const open = [...clashes].filter((path) => !keep[path]);
      if (open.length > 0) {
        throw new BoxmanError(
          "FIELD_CONFLICT",
          `The live release changed ${open.slice(0, 5).join(", ")} too. Choose which to keep.`,
        );
      }
      const spent = (path: string): boolean =>
        fields[path] === (live.fields[path] ?? null) || (clashes.has(path) && keep[path] === "live");
      await dropFields(tx, id, Object.keys(fields).filter(spent));
      await tx.draft.update({ where: { id }, data: { baseId: onto } });
      await audit(tx, actorId, "draft.move", name, { draft: id, release: onto, keep });
    });
    return this.view(id);
  }

  async rename(actorId: string, id: string, name: string): Promise<DraftView> {
    await this.change(id, noCheck, async (tx, draft) => {
      await tx.draft.update({ where: { id }, data: { name } });
      await audit(tx, actorId, "draft.rename", name, { draft: id, from: draft.name });
    });
    return this.view(id);
  }

  /** Discards a draft, or brings a discarded one back. Its fields are kept either way. */
  async setDiscarded(actorId: string, id: string, discarded: boolean): Promise<DraftView> {
    await this.core.db.$transaction(async (tx) => {
      const [draft] = await tx.draft.updateManyAndReturn({
        where: { id, state: discarded ? "open" : "discarded" },
        data: { state: discarded ? "discarded" : "open", revision: { increment: 1 } },
      });
      if (!draft) throw await closed(tx, id);
      await audit(tx, actorId, discarded ? "draft.discard" : "draft.restore", draft.name, { draft: id });
    });
    this.core.bus.publish("draft", id);
    return this.view(id);
  }

  /** Tells those who are editing that the live release has changed under them. */
  async announceRelease(): Promise<void> {
    const open = await this.core.db.draft.findMany({ where: { state: "open" }, select: { id: true } });
    for (const { id } of open) this.core.bus.publish("draft", id);
  }

  /** Changes an open draft. Raising its revision locks its row, so changes to one draft take turns. */
  private async change<T>(
    id: string,
    check: (base: Fields) => Promise<void>,
    work: (tx: Transaction, draft: Rows.Draft, base: Fields) => Promise<T>,
  ): Promise<T> {
    const { db, bus } = this.core;
    const found = await db.draft.findUnique({ where: { id }, select: { baseId: true } });
    if (!found) throw noSuchDraft();
    const base = (await this.editables.released(found.baseId)).fields;
    await check(base);
    const done = await db.$transaction(async (tx) => {
      const where = { id, state: "open" } as const;
      const [draft] = await tx.draft.updateManyAndReturn({ where, data: { revision: { increment: 1 } } });
      if (!draft) throw await closed(tx, id);
      return draft.baseId === found.baseId ? { result: await work(tx, draft, base) } : undefined;
    });
    if (!done) return this.change(id, check, work);
    bus.publish("draft", id);
    return done.result;
  }
}

async function noCheck(): Promise<void> {}

function fieldsOf(rows: readonly Rows.DraftField[]): Fields {
  return Object.fromEntries(rows.map(({ path, value }) => [path, JSON.parse(value)]));
}

function auditEntry(edit: Edit, actorId: string, earlier: Rows.DraftField | undefined): Partial<Edit>[] {
  if (fieldAt(edit.path)?.kind !== "file") return [edit];
  if (edit.to === null) return [{ path: edit.path, to: null }];
  const auditedRecently =
    earlier?.editorId === actorId && Date.now() - earlier.updatedAt.getTime() < AUDIT_FILE_EVERY_MS;
  return auditedRecently ? [] : [{ path: edit.path }];
}

async function dropFields(tx: Transaction, draftId: string, paths: readonly string[]): Promise<void> {
  for (let first = 0; first < paths.length; first += PATHS_PER_STATEMENT) {
    await tx.draftField.deleteMany({
      where: { draftId, path: { in: paths.slice(first, first + PATHS_PER_STATEMENT) } },
    });
  }
}

function noSuchDraft(): BoxmanError {
  return new BoxmanError("NO_SUCH_DRAFT", "There is no such draft.");
}

async function closed(tx: Transaction, id: string): Promise<BoxmanError> {
  const draft = await tx.draft.findUnique({ where: { id } });
  return draft ? new BoxmanError("DRAFT_CONFLICT", `"${draft.name}" is ${draft.state}.`) : noSuchDraft();
}
