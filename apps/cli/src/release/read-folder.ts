import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { BoxmanError, describeIssues, type Profile, profileSchema } from "@boxman/engine";
import {
  fileContent,
  isLitter,
  MANIFEST_FILE,
  normaliseSource,
  packNameSchema,
  parseJsonFile,
  readSavedFolder,
} from "@boxman/packs";
import { inPack, type ReleaseContent } from "@boxman/server/content";
import { PROFILE_NAME } from "@boxman/server/editing";
import { z } from "zod";
import { FORMAT, RELEASE_FILE } from "./layout.ts";

const releaseSchema = z.strictObject({
  format: z.literal(FORMAT, `this version of Boxman reads format ${FORMAT}`),
  packs: z.array(packNameSchema),
});

export interface SavedRelease {
  readonly content: ReleaseContent;
  /** Names each file that was left out, and that its author may have meant for the release. */
  readonly warnings: readonly string[];
}

/** Reads a release's folder. Litter is skipped, and so is all beside `release.json`, `profiles` and `packs`. */
export function readReleaseFolder(folder: string): SavedRelease {
  if (!existsSync(join(folder, RELEASE_FILE))) {
    throw new BoxmanError("NO_SUCH_RELEASE", `${folder} has no ${RELEASE_FILE}. Start with boxman release pull.`);
  }
  const { packs: names } = readJson(folder, RELEASE_FILE, releaseSchema);
  const unlisted = namesIn(join(folder, "packs")).filter((name) => !names.includes(name));
  const forgotten = unlisted.find((name) => namesIn(join(folder, "packs", name)).includes(MANIFEST_FILE));
  if (forgotten) {
    throw new BoxmanError("INVALID_FILE", `${RELEASE_FILE} does not list packs/${forgotten}. List it, or remove it.`);
  }
  const warnings = unlisted.map((name) => `packs/${name} is left out, because it is not a pack.`);
  const packs = names.map((name) =>
    inPack(name, () => {
      const saved = readSavedFolder(join(folder, "packs", name));
      warnings.push(...saved.warnings.map(({ file, message }) => `packs/${name}/${file}: ${message}`));
      return { name, files: normaliseSource(saved.source) };
    }),
  );
  const profiles = new Map<string, Profile>();
  for (const file of namesIn(join(folder, "profiles"))) {
    // Windows and macOS do not tell capitals from small letters.
    const name = /^(.*)\.json$/.exec(file.toLowerCase())?.[1] ?? "";
    if (profiles.has(name)) throw new BoxmanError("DUPLICATE_FILE", `Two files in profiles are read as ${name}.json.`);
    if (PROFILE_NAME.test(name)) profiles.set(name, readJson(folder, `profiles/${file}`, profileSchema));
    else warnings.push(`profiles/${file} is left out. A profile is NAME.json, in letters, digits and hyphens.`);
  }
  return { content: { packs, profiles: Object.fromEntries(profiles) }, warnings };
}

function namesIn(folder: string): string[] {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  return (isFolder ? readdirSync(folder) : []).filter((name) => !isLitter(name)).sort();
}

function readJson<T>(folder: string, path: string, schema: z.ZodType<T>): T {
  const text = fileContent(path, readFileSync(join(folder, path)));
  let json: unknown;
  try {
    json = parseJsonFile(text);
  } catch (error) {
    throw new BoxmanError("INVALID_JSON", `${path}: ${(error as Error).message}`);
  }
  const parsed = schema.safeParse(json);
  if (!parsed.success) throw new BoxmanError("INVALID_FILE", `${path}: ${describeIssues(parsed.error)}.`);
  return parsed.data;
}
