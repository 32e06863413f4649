import { setImmediate } from "node:timers/promises";
import { Prisma, type Rows, type Transaction } from "../../database/store.ts";
import type { FieldMap } from "../editable-releases.ts";
import type { Fields, FieldValue } from "../editing/index.ts";
import { slices } from "../slices.ts";

/** A draft's fields are read in the order of the revision that last changed them, and then of their paths. */
export interface FieldCursor {
  readonly revision: number;
  readonly path: string;
}

export interface FieldPage {
  readonly fields: Fields;
  /** The name of whoever last changed each of `fields`. */
  readonly editors: Readonly<Record<string, string>>;
  /** The paths that the draft changed earlier and no longer changes. */
  readonly reverted: readonly string[];
  /** Where the next page starts, or null if this is the last. */
  readonly next: FieldCursor | null;
}

export type FieldRow = Pick<Rows.DraftField, "editorId" | "updatedAt"> & { readonly editor: { name: string } | null };

const ROWS_PER_PAGE = 1000;
const ROWS_PER_STATEMENT = 200;
const EDITOR = { select: { name: true } };

export async function readFieldPage(tx: Transaction, draftId: string, from: FieldCursor): Promise<FieldPage> {
  const { revision, path } = from;
  const rows = await tx.draftField.findMany({
    // The lower bound is repeated outside the OR, because the database cannot use the index otherwise.
    where: { draftId, revision: { gte: revision }, OR: [{ revision: { gt: revision } }, { path: { gte: path } }] },
    select: { path: true, value: true, revision: true, reverted: true, editor: EDITOR },
    orderBy: [{ revision: "asc" }, { path: "asc" }],
    take: ROWS_PER_PAGE + 1,
  });
  const [next] = rows.splice(ROWS_PER_PAGE);
  const changed = rows.filter(({ reverted }) => !reverted);
  return {
    fields: Object.fromEntries(changed.map(({ path, value }) => [path, JSON.parse(value)])),
    editors: Object.fromEntries(changed.flatMap(({ path, editor }) => (editor ? [[path, editor.name]] : []))),
    reverted: rows.filter(({ reverted }) => reverted).map(({ path }) => path),
    next: next ? { revision: next.revision, path: next.path } : null,
  };
}

/** Returns a draft's fields as they are now, given what they were at an earlier revision. */
export async function readFieldsSince(
  tx: Transaction,
  draftId: string,
  earlier: { readonly revision: number; readonly fields: FieldMap },
): Promise<FieldMap> {
  let page = await readFieldPage(tx, draftId, { revision: earlier.revision + 1, path: "" });
  if (Object.keys(page.fields).length + page.reverted.length === 0) return earlier.fields;
  const fields = new Map(earlier.fields);
  for (;;) {
    for (const [path, value] of Object.entries(page.fields)) fields.set(path, value);
    for (const path of page.reverted) fields.delete(path);
    // SQLite answers without returning to the event loop, so return to it here.
    await setImmediate();
    if (!page.next) return fields;
    page = await readFieldPage(tx, draftId, page.next);
  }
}

/** Returns who last changed some fields and when, by path. */
export async function readEditors(tx: Transaction, draftId: string, paths: string[]): Promise<Map<string, FieldRow>> {
  const found = new Map<string, FieldRow>();
  for await (const slice of slices(paths, ROWS_PER_STATEMENT)) {
    const select = { path: true, editorId: true, updatedAt: true, editor: EDITOR };
    for (const row of await tx.draftField.findMany({ where: { draftId, path: { in: slice } }, select })) {
      found.set(row.path, row);
    }
  }
  return found;
}

/**
 * Stores fields under the draft's current revision. A value of `undefined` reverts its field. A reverted field keeps its
 * row, so that those who hold an earlier revision can learn of it.
 */
export async function writeFields(
  tx: Transaction,
  { id, revision }: Rows.Draft,
  editorId: string,
  values: Iterable<readonly [path: string, value: FieldValue | undefined]>,
): Promise<void> {
  const now = new Date();
  for await (const slice of slices(values, ROWS_PER_STATEMENT)) {
    const rows = slice.map(
      ([path, value]) =>
        Prisma.sql`(${id}, ${path}, ${JSON.stringify(value ?? null)}, ${value === undefined}, ${revision}, ${editorId}, ${now})`,
    );
    await tx.$executeRaw`
      INSERT INTO "DraftField" ("draftId", "path", "value", "reverted", "revision", "editorId", "updatedAt")
      VALUES ${Prisma.join(rows)}
      ON CONFLICT ("draftId", "path") DO UPDATE SET
        "value" = excluded."value", "reverted" = excluded."reverted", "revision" = excluded."revision",
        "editorId" = excluded."editorId", "updatedAt" = excluded."updatedAt"`;
  }
}
