import { BoxmanError } from "@boxman/engine";
import type { Drafts } from "../drafts/drafts.ts";
import { clashingPaths, type Move, movedFields } from "../drafts/move.ts";
import type { EditableRelease, EditableReleases } from "../editable-releases.ts";

const CLASHES_NAMED = 3;

/** Returns the move of a scheduled or staged draft onto a hotfix. Throws if they both change a field. */
export async function moveOntoHotfix(
  editables: EditableReleases,
  drafts: Drafts,
  draftId: string,
  hotfix: EditableRelease,
): Promise<Move> {
  const { base, fields } = await drafts.read(draftId);
  const move = { base: await editables.released(base), fields, live: hotfix };
  const clashes = await clashingPaths(move);
  if (clashes.length === 0) return move;
  const more = clashes.length > CLASHES_NAMED ? ` and ${clashes.length - CLASHES_NAMED} more` : "";
  const named = clashes.slice(0, CLASHES_NAMED).map((path) => path.split(":").toReversed().slice(0, -1).join(" in "));
  throw new BoxmanError("FIELD_CONFLICT", `Both change ${named.join(", ")}${more}.`);
}

/** Returns what such a draft makes of a hotfix's release. The draft itself stays as it was approved. */
export async function withHotfix(editables: EditableReleases, move: Move): Promise<EditableRelease> {
  const fields = new Map(move.fields);
  for (const [path, value] of await movedFields(move, { keep: {} })) {
    if (value === undefined) fields.delete(path);
    else fields.set(path, value);
  }
  return editables.changed(move.live.base, fields);
}
