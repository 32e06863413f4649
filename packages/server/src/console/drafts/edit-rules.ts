import { BoxmanError, profileSchema } from "@boxman/engine";
import { assertSafePath, belongsInPack, MANIFEST_FILE } from "@boxman/packs";
import type { Core } from "../../core.ts";
import type { Transaction } from "../../database/store.ts";
import { DEFAULT_PROFILE } from "../../releases/release.ts";
import {
  consolePack,
  type Edit,
  type Field,
  type Fields,
  type FieldValue,
  fieldAt,
  isConsolePack,
  LONGEST_PROFILE_NAME,
  PROFILE_NAME,
} from "../editing/index.ts";

const LONGEST_FILE = 200_000;

/** Throws unless every edit is one that a draft can hold. Whether the result can be published is asked later. */
export async function assertAllowed(core: Core, base: Fields, edits: readonly Edit[]): Promise<void> {
  if (new Set(edits.map(({ path }) => path)).size < edits.length) throw invalid("Edit each field once at most.");
  for (const { path, to } of edits) {
    const field = fieldAt(path);
    if (!field) throw invalid(`${JSON.stringify(path)} is not the path of a field.`);
    if (to === (base[path] ?? null)) continue;
    if (field.kind === "pack") await assertMayAdd(core, field.pack, to);
    else if (field.kind === "file") assertFile(core, field, to);
    else assertProfileField(field, to);
  }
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
  if (to !== null && to.length > LONGEST_FILE) {
    throw new BoxmanError("FILE_TOO_LARGE", `A file may have ${LONGEST_FILE.toLocaleString("en")} characters at most.`);
  }
}

/** Only a pack that ships with this build, or one that has passed review, can be put in a draft. */
export async function assertMayAdd(
  { db, builtIn }: Pick<Core, "builtIn"> & { readonly db: Transaction },
  name: string,
  to: FieldValue,
): Promise<void> {
  if (isConsolePack(name)) throw invalid(`${name} is made of its files.`);
  if (to === null || builtIn.packs.some(({ hash, manifest }) => hash === to && manifest.name === name)) return;
  const where = { packName: name, bundleHash: String(to), review: "approved", yankedAt: null } as const;
  if ((await db.packVersion.count({ where })) > 0) return;
  throw new BoxmanError("PACK_NOT_APPROVED", `That version of ${name} is not approved, or has been yanked.`);
}

function invalid(message: string): BoxmanError {
  return new BoxmanError("INVALID_EDIT", message);
}
