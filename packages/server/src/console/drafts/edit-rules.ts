import { BoxmanError, profileSchema } from "@boxman/engine";
import {
  ART_LIMITS,
  assertSafePath,
  belongsInPack,
  contentKind,
  fileBytes,
  MANIFEST_FILE,
  PACK_LIMITS,
} from "@boxman/packs";
import type { Core } from "../../core.ts";
import type { Transaction } from "../../database/store.ts";
import { NOT_WITHDRAWN } from "../../registry/versions.ts";
import { DEFAULT_PROFILE } from "../../releases/release.ts";
import type { FieldMap } from "../editable-releases.ts";
import {
  consolePack,
  type Edit,
  type Field,
  type FieldValue,
  fieldAt,
  isConsolePack,
  LONGEST_PROFILE_NAME,
  PROFILE_NAME,
} from "../editing/index.ts";
import { slices } from "../slices.ts";

const LONGEST_FILE = 200_000;
const LONGEST_ORDER = 10_000;
const MOST_FIELDS = 50_000;
const MOST_TEXT_IN_FILES = 2_000_000;

/** Throws unless a draft may hold every one of the edits. Whether the draft can be published is checked later. */
export async function assertAllowed(core: Core, base: FieldMap, edits: readonly Edit[]): Promise<void> {
  if (new Set(edits.map(({ path }) => path)).size < edits.length) throw invalid("Edit each field once at most.");
  for await (const slice of slices(edits, 500)) {
    for (const { path, to } of slice) {
      const field = fieldAt(path);
      if (!field) throw invalid(`${JSON.stringify(path)} is not the path of a field.`);
      if (to === (base.get(path) ?? null)) continue;
      if (field.kind === "pack") await assertMayAdd(core, field.pack, to);
      else if (field.kind === "file") assertFile(core, field, to);
      else if (field.kind !== "order") assertProfileField(field, to);
      else if (String(to).length > LONGEST_ORDER) throw invalid("That is not a list of packs.");
    }
  }
}

/** Throws if writing some values would take a draft past a limit, or further past it. `undefined` reverts a field. */
export function assertDraftFits(fields: FieldMap, values: ReadonlyMap<string, FieldValue | undefined>): void {
  const limit = (most: number, what: string, sizeOf: (path: string, value: FieldValue | undefined) => number): void => {
    let growth = 0;
    for (const [path, value] of values) growth += sizeOf(path, value) - sizeOf(path, fields.get(path));
    if (growth <= 0) return;
    let size = growth;
    for (const [path, value] of fields) size += sizeOf(path, value);
    if (size <= most) return;
    const message = `A draft may change ${most.toLocaleString("en")} ${what} at most. Publish it, and go on in another.`;
    throw new BoxmanError("DRAFT_TOO_LARGE", message);
  };
  const textOf = (path: string, value: unknown): string | undefined =>
    typeof value === "string" && path.startsWith("file:") ? value : undefined;
  limit(MOST_FIELDS, "fields", (_, value) => Number(value !== undefined));
  limit(PACK_LIMITS.files, "files", (path, value) => Number(textOf(path, value) !== undefined));
  limit(MOST_TEXT_IN_FILES, "characters of files", (path, value) => textOf(path, value)?.length ?? 0);
}

function assertProfileField(field: Field & { kind: "profile" | "value" }, to: FieldValue): void {
  if (!PROFILE_NAME.test(field.profile) || field.profile.length > LONGEST_PROFILE_NAME) {
    throw invalid(`A profile's name is up to ${LONGEST_PROFILE_NAME} lower-case letters, digits and hyphens.`);
  }
  if (field.kind === "value") {
    if (to !== null) profileSchema.parse({ [field.key]: to });
  } else if (to === null && field.profile === DEFAULT_PROFILE) {
    throw invalid(`Tables start on ${DEFAULT_PROFILE}, so it cannot be deleted.`);
  } else if (to !== null && to !== true) {
    throw invalid("A profile's field is true or null.");
  }
}

function assertFile({ games }: Core, { pack, file }: Field & { kind: "file" }, to: FieldValue): void {
  if (!games.some(({ game }) => consolePack(game.id) === pack)) {
    throw invalid(`The files of ${pack} cannot be edited. Clone the product to change its code.`);
  }
  assertSafePath(file);
  if (file === MANIFEST_FILE || !belongsInPack(file)) throw invalid(`${file} is not a file that can be written here.`);
  if (to !== null && typeof to !== "string") throw invalid("A file is text.");
  if (to === null) return;
  if (contentKind(file) === "pictures") {
    if (fileBytes(file, to).length <= ART_LIMITS.bytes) return;
    throw new BoxmanError("FILE_TOO_LARGE", `A picture may be ${ART_LIMITS.bytes / 1024} KiB at most.`);
  }
  if (to.length > LONGEST_FILE) {
    throw new BoxmanError("FILE_TOO_LARGE", `A file may have ${LONGEST_FILE.toLocaleString("en")} characters at most.`);
  }
}

/** Throws unless the pack is a version of a built-in one, or has been approved and not withdrawn. */
export async function assertMayAdd(
  { db, builtIn }: Pick<Core, "builtIn"> & { readonly db: Transaction },
  name: string,
  to: FieldValue,
): Promise<void> {
  if (isConsolePack(name)) throw invalid(`${name} is made of its files.`);
  if (to === null) return;
  // No modder can publish under a built-in name, so such a bundle came from a build or from a push by staff.
  const isBuiltIn = builtIn.packs.some(({ manifest }) => manifest.name === name);
  if (isBuiltIn && (await db.bundle.count({ where: { name, hash: String(to) } })) > 0) return;
  const where = { packName: name, bundleHash: String(to), ...NOT_WITHDRAWN, review: "approved" } as const;
  if ((await db.packVersion.count({ where })) > 0) return;
  throw new BoxmanError(
    "PACK_NOT_APPROVED",
    `That version of ${name} has been yanked or is not approved. Take it out of the draft.`,
  );
}

function invalid(message: string): BoxmanError {
  return new BoxmanError("INVALID_EDIT", message);
}
