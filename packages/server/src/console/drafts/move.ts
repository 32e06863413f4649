import { BoxmanError } from "@boxman/engine";
import type { EditableRelease, FieldMap } from "../editable-releases.ts";
import type { FieldValue } from "../editing/index.ts";
import { flatMapInSlices } from "../slices.ts";

export type Side = "draft" | "live";

/** Says which side of each clash to keep when a draft moves. */
export interface Resolutions {
  /** The side to keep, by the path of the clash. */
  readonly keep: Readonly<Record<string, Side>>;
  /** The side to keep of every clash that `keep` does not name. */
  readonly rest?: Side;
}

/** A draft's changes, the release that they were made on, and the newer release that they are to be moved onto. */
export interface Move {
  readonly base: EditableRelease;
  readonly fields: FieldMap;
  readonly live: EditableRelease;
}

/** Returns the paths that the draft and the live release have both changed, each to a different value. */
export function clashingPaths({ base, fields, live }: Move): Promise<string[]> {
  return flatMapInSlices(fields, ([path, value]) => {
    const theirs = live.fields.get(path) ?? null;
    return theirs !== value && theirs !== (base.fields.get(path) ?? null) ? path : [];
  });
}

/** Returns what must be written to move the draft, as `writeFields` takes it. Throws if a clash has no resolution. */
export async function movedFields(
  move: Move,
  { keep, rest }: Resolutions,
): Promise<Iterable<readonly [string, FieldValue | undefined]>> {
  const clashes = new Set(await clashingPaths(move));
  const unresolved = rest ? [] : [...clashes].filter((path) => !keep[path]);
  if (unresolved.length > 0) {
    const named = unresolved.slice(0, 5).join(", ");
    throw new BoxmanError("FIELD_CONFLICT", `The live release changed ${named} too. Choose which to keep.`);
  }
  return flatMapInSlices(move.fields, ([path, value]) => {
    const givenUp = clashes.has(path) && (keep[path] ?? rest) === "live";
    return givenUp || value === (move.live.fields.get(path) ?? null) ? [[path, undefined] as const] : [];
  });
}
