import type { Transaction } from "../../database/store.ts";
import { type Edit, type FieldValue, fieldAt, fieldPath } from "../editing/index.ts";
import { flatMapInSlices, slices } from "../slices.ts";
import { type Clash, type Save, valueIn } from "./save.ts";

interface ProfileEdits {
  /** The edit that creates, restores or deletes the profile, if there is one. */
  existence?: Edit;
  readonly values: Edit[];
}

/**
 * Finds the edits that clash over a whole profile, though no single field has changed under them: values in a profile
 * that someone has deleted, a clone under a name that someone has taken, and a deletion of a profile that someone has
 * just edited. Returns those clashes, and the edits that are left to be made field by field.
 */
export async function profileClashes(tx: Transaction, save: Save): Promise<{ clashes: Clash[]; edits: Edit[] }> {
  const byProfile = new Map<string, ProfileEdits>();
  for await (const slice of slices(save.edits)) {
    for (const edit of slice) {
      const field = fieldAt(edit.path);
      if (!field || !("profile" in field)) continue;
      const own = byProfile.get(field.profile) ?? { values: [] };
      byProfile.set(field.profile, own);
      if (field.kind === "profile") own.existence = edit;
      else own.values.push(edit);
    }
  }
  const clashes: Clash[] = [];
  const withheld = new Set<Edit | undefined>();
  const added: Edit[] = [];
  for await (const slice of slices(byProfile, 10)) {
    for (const [profile, { existence, values }] of slice) {
      const path = fieldPath.profile(profile);
      const exists = valueIn(save, path) !== null;
      const clash = async (mine: true | null, edits: Edit[], changedPath = path): Promise<void> => {
        const where = { draftId_path: { draftId: save.draft.id, path: changedPath } };
        const row = await tx.draftField.findUnique({ where, select: { editor: { select: { name: true } } } });
        clashes.push({ path, mine, theirs: exists || null, editor: row?.editor?.name ?? null, values: edits });
        for (const edit of [existence, ...values]) withheld.add(edit);
      };
      if (!existence && !exists) {
        if (values.some(({ path, to }) => to !== (save.base.get(path) ?? null))) await clash(true, values);
      } else if (existence?.to === true && existence.clones) {
        const needed = await editsToMatch(
          save,
          profile,
          values.map(({ path, to }) => [path, to]),
        );
        if (exists && needed.length > 0) await clash(true, needed);
        else {
          // A deleted profile of the same name may have left values behind, which must not get into the clone.
          for (const edit of values) withheld.add(edit);
          for (const edit of needed) added.push(edit);
        }
      } else if (existence?.to === null && exists && existence.seen) {
        const seen = Object.entries(existence.seen).map(
          ([key, value]) => [fieldPath.value(profile, key), value] as const,
        );
        // The editor's own unsaved edits are in what they saw, so compare those cells as they were before the edits.
        const before = values
          .filter(({ path, to }) => to !== valueIn(save, path))
          .map(({ path, from }) => [path, from] as const);
        const [unseen] = await editsToMatch(save, profile, [...seen, ...before]);
        // Whoever then insists on the deletion has been told of these cells, so their edits start from what is there now.
        const insisted = values.map((edit) => ({ ...edit, from: valueIn(save, edit.path) }));
        if (unseen) await clash(null, insisted, unseen.path);
      }
    }
  }
  return { clashes, edits: save.edits.filter((edit) => !withheld.has(edit)).concat(added) };
}

/** Returns the edits that give a profile exactly these values and no others. */
async function editsToMatch(
  save: Save,
  profile: string,
  values: readonly (readonly [path: string, value: FieldValue])[],
): Promise<Edit[]> {
  const prefix = fieldPath.value(profile, "");
  const wanted = new Map(values);
  const paths = new Set(wanted.keys());
  for (const fields of [save.base, save.fields]) {
    for (const path of await flatMapInSlices(fields.keys(), (each) => (each.startsWith(prefix) ? each : []))) {
      paths.add(path);
    }
  }
  return [...paths]
    .map((path) => ({ path, from: valueIn(save, path), to: wanted.get(path) ?? null }))
    .filter(({ from, to }) => from !== to);
}
