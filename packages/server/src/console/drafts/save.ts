import type { Rows } from "../../database/store.ts";
import type { FieldMap } from "../editable-releases.ts";
import type { Edit, FieldValue } from "../editing/index.ts";

/** Some edits that one designer has sent, and the draft as they find it. */
export interface Save {
  readonly actorId: string;
  readonly draft: Rows.Draft;
  /** The fields that the draft changes, before these edits. */
  readonly fields: FieldMap;
  readonly base: FieldMap;
  readonly edits: readonly Edit[];
  /** A push may bring at once what took many drafts to make, so only the limits of packs and releases apply to it. */
  readonly pushed?: boolean;
}

/** An edit that was not made, because it would have undone what someone else did since its editor last looked. */
export interface Clash {
  readonly path: string;
  readonly mine: FieldValue;
  readonly theirs: FieldValue;
  readonly editor: string | null;
  /** For a clash over a whole profile, these are the edits to its values that go with `mine`. */
  readonly values?: readonly Edit[];
}

/** Returns what a field holds in a draft: the draft's own value if it has one, or else its base's. */
export function valueIn({ fields, base }: Pick<Save, "fields" | "base">, path: string): FieldValue {
  return (fields.has(path) ? fields : base).get(path) ?? null;
}
