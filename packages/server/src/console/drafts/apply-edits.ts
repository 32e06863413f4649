import { audit } from "../../accounts/audit.ts";
import type { Rows, Transaction } from "../../database/store.ts";
import type { FieldMap } from "../editable-releases.ts";
import { type Edit, type FieldValue, fieldAt } from "../editing/index.ts";
import { flatMapInSlices } from "../slices.ts";
import { assertDraftFits } from "./edit-rules.ts";
import { type FieldRow, readEditors, writeFields } from "./field-rows.ts";

/** An edit that was not made, because its field holds something other than what its editor last saw. */
export interface Clash {
  readonly path: string;
  readonly mine: FieldValue;
  readonly theirs: FieldValue;
  readonly editor: string | null;
}

export interface Save {
  readonly actorId: string;
  readonly draft: Rows.Draft;
  /** The fields that the draft changes, before these edits. */
  readonly fields: FieldMap;
  readonly base: FieldMap;
  readonly edits: readonly Edit[];
}

/** A file is saved at every pause in typing, so one person's saves this close together are audited as one change. */
const AUDIT_FILE_EVERY_MS = 5 * 60_000;
const EDITS_AUDITED_IN_FULL = 200;

/** Stores the edits that can be made, and returns the rest as clashes. The draft's row must be locked. */
export async function applyEdits(tx: Transaction, save: Save): Promise<Clash[]> {
  const { actorId, draft, fields, base, edits } = save;
  const now = (path: string): FieldValue => (fields.has(path) ? fields : base).get(path) ?? null;
  const wanted = edits.filter(({ path, to }) => to !== now(path));
  const made = wanted.filter(({ path, from }) => from === now(path));
  const refused = wanted.filter(({ path, from }) => from !== now(path));
  const values = new Map(made.map(({ path, to }) => [path, to === (base.get(path) ?? null) ? undefined : to]));
  assertDraftFits(fields, values);

  const files = await flatMapInSlices(made, (edit) => (isFile(edit) ? edit : []));
  const asked = [...refused, ...files].map(({ path }) => path);
  const earlier = await readEditors(tx, draft.id, asked);
  await writeFields(tx, draft, actorId, values);
  const audited = await flatMapInSlices(made, (edit) => auditEntry(edit, actorId, earlier.get(edit.path)));
  if (audited.length > 0) {
    const detail = { draft: draft.id, count: audited.length, edits: audited.slice(0, EDITS_AUDITED_IN_FULL) };
    await audit(tx, actorId, "draft.edit", draft.name, detail);
  }
  return refused.map(({ path, to }) => ({
    path,
    mine: to,
    theirs: now(path),
    editor: earlier.get(path)?.editor?.name ?? null,
  }));
}

function isFile({ path }: Edit): boolean {
  return fieldAt(path)?.kind === "file";
}

function auditEntry(edit: Edit, actorId: string, earlier: FieldRow | undefined): Partial<Edit>[] {
  if (!isFile(edit)) return [edit];
  if (edit.to === null) return [{ path: edit.path, to: null }];
  const recent = earlier?.editorId === actorId && Date.now() - earlier.updatedAt.getTime() < AUDIT_FILE_EVERY_MS;
  return recent && edit.from !== null ? [] : [{ path: edit.path }];
}
