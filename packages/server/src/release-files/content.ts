import { BoxmanError, describeIssues, profileSchema } from "@boxman/engine";
import { normaliseSource, type PackSource, packNameSchema, packSourceSchema, readManifest } from "@boxman/packs";
import { z } from "zod";
import { PROFILE_NAME } from "../console/editing/fields.ts";

// The command line shares this file with the server.

/** The size limit of a push. It has room for several packs of the largest size. */
export const MAX_CONTENT_BYTES = 48 * 1024 * 1024;

/** A release as it travels between a server and a folder. It has no hash, number or time, so it is the same anywhere. */
export const contentSchema = z.object({
  /** They are in load order, which decides the order of the pool, and so what a seed deals. */
  packs: z.array(z.object({ name: packNameSchema, files: packSourceSchema })).max(200),
  /** Each has what it sets itself: `extends`, and the values that differ from its parent's or from the defaults. */
  profiles: z.record(z.string().regex(PROFILE_NAME), profileSchema),
});

export type ReleaseContent = z.output<typeof contentSchema>;

/** Reads the body of a push. It is slow for a large one, so a server calls it on the console's thread. */
export function parseContent(body: Uint8Array): ReleaseContent {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(body));
  } catch (error) {
    throw new BoxmanError("INVALID_JSON", `The body is not JSON: ${(error as Error).message}.`);
  }
  const parsed = contentSchema.safeParse(json);
  if (!parsed.success) throw new BoxmanError("INVALID_REQUEST", describeIssues(parsed.error));
  const { packs, profiles } = parsed.data;
  const twice = packs.find((pack) => pack !== packs.find(({ name }) => name === pack.name));
  if (twice) throw new BoxmanError("DUPLICATE_PACK", `Two packs are called ${twice.name}.`);
  return { packs: packs.map(({ name, files }) => ({ name, files: inPack(name, () => named(name, files)) })), profiles };
}

/** Writes the body of a pull. */
export function writeContent({ packs, profiles, ...rest }: ReleaseContent & { number: number }): Uint8Array {
  const standard = packs.map(({ name, files }) => ({ name, files: normaliseSource(files) }));
  return new TextEncoder().encode(JSON.stringify({ ...rest, packs: standard, profiles }));
}

/** Calls `work`, and puts a pack's folder before the message of any refusal. */
export function inPack<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof BoxmanError ? new BoxmanError(error.code, `packs/${name}: ${error.message}`) : error;
  }
}

function named(name: string, files: PackSource): PackSource {
  const source = normaliseSource(files);
  const given = readManifest(source).name;
  if (given !== name) throw new BoxmanError("INVALID_MANIFEST", `Its pack.json calls it ${given}.`);
  return source;
}
