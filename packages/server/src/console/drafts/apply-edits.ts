import { audit } from "../../accounts/audit.ts";
import type { Transaction } from "../../database/store.ts";
import { recordWriter, withdrawApprovals } from "../approval/approval.ts";
import { type Edit, type FieldValue, fieldAt } from "../editing/index.ts";
import { flatMapInSlices, slices } from "../slices.ts";
import { assertDraftFits } from "./edit-rules.ts";
import { type FieldRow, readEditors, writeFields } from "./field-rows.ts";
import { profileClashes } from "./profile-clashes.ts";
import { type Clash, type Save, valueIn } from "./save.ts";

/** A file is saved at every pause in typing, so one person's saves this close together are audited as one change. */
const AUDIT_FILE_EVERY_MS = 5 * 60_000;
/** A larger save is audited as several entries, so that a page of the audit log stays small. */
const EDITS_PER_AUDIT_ENTRY = 200;

/** Stores the edits that can be made, and returns the rest as clashes. The draft's row must be locked. */
export async function applyEdits(tx: Transaction, save: Save): Promise<Clash[]> {
  const { actorId, draft, fields, base } = save;
  const { clashes, edits } = await profileClashes(tx, save);
  const now = (path: string): FieldValue => valueIn(save, path);
  const wanted = edits.filter(({ path, to }) => to !== now(path));
  const made = wanted.filter(({ path, from }) => from === now(path));
  const refused = wanted.filter(({ path, from }) => from !== now(path));
  const values = new Map(made.map(({ path, to }) => [path, to === (base.get(path) ?? null) ? undefined : to]));
  if (!save.pushed) assertDraftFits(fields, values);

  const files = await flatMapInSlices(made, (edit) => (isFile(edit) ? edit : []));
  const asked = [...refused, ...files].map(({ path }) => path);
  const earlier = await readEditors(tx, draft.id, asked);
  await writeFields(tx, draft, actorId, values);
  if (made.length > 0) {
    await recordWriter(tx, draft.id, actorId);
    await withdrawApprovals(tx, draft, actorId);
  }
  for (const { path, from, to } of files) {
    if (to !== null) continue;
    await tx.draftField.updateMany({ where: { draftId: draft.id, path }, data: { deletedText: String(from) } });
  }
  const audited = await flatMapInSlices(made, (edit) => auditEntry(edit, actorId, earlier.get(edit.path)));
  for await (const slice of slices(audited, EDITS_PER_AUDIT_ENTRY)) {
    await audit(tx, actorId, "draft.edit", draft.name, { draft: draft.id, count: slice.length, edits: slice });
  }
  return clashes.concat(
    refused.map(({ path, to }) => ({
      path,
      mine: to,
      theirs: now(path),
      editor: earlier.get(path)?.editor?.name ?? null,
    })),
  );
}

function isFile({ path }: Edit): boolean {
  return fieldAt(path)?.kind === "file";
}

function auditEntry(edit: Edit, actorId: string, earlier: FieldRow | undefined): Partial<Edit>[] {
  if (!isFile(edit)) return [{ path: edit.path, from: edit.from, to: edit.to }];
  if (edit.to === null) return [{ path: edit.path, to: null }];
  const recent = earlier?.editorId === actorId && Date.now() - earlier.updatedAt.getTime() < AUDIT_FILE_EVERY_MS;
  return recent && edit.from !== null ? [] : [{ path: edit.path }];
}
