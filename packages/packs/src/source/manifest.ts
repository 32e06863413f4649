import { BoxmanError, describeIssues, didYouMean, parseJson } from "@boxman/engine";
import validVersion from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";
import { z } from "zod";
import { MANIFEST_FILE } from "./layout.ts";
import type { PackSource } from "./source.ts";

export const packNameSchema = z
  .string()
  .max(48)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "use lower-case letters, digits and hyphens");

const line = (length: number): z.ZodString =>
  z
    .string()
    .max(length)
    .regex(/^\P{Cc}*$/u, "use one line");
const range = line(100).refine((text) => validRange(text) !== null, 'use a range of versions, such as "^1.2.0"');
const ranges = z
  .record(packNameSchema, range)
  .refine((packs) => Object.keys(packs).length <= 32, "list 32 packs at most")
  .default({});

const webAddress = line(200).pipe(z.url({ protocol: /^https?$/, error: "use an address that starts with https://" }));
/** An author is a line of text, or an object as in npm's `package.json`, which becomes the line that npm would write. */
const authorSchema = z.union(
  [
    line(200),
    z
      .strictObject({ name: line(100), email: line(100).optional(), url: line(200).optional() })
      .transform(({ name, email, url }) => [name, email && `<${email}>`, url && `(${url})`].filter(Boolean).join(" ")),
  ],
  "use one line of text, or an object with name, email and url",
);

function withoutBuild(version: string): string {
  return version.replace(/\+.*/, "");
}

export const manifestSchema = z.strictObject({
  name: packNameSchema,
  /** Build metadata, as in `1.0.0+build.7`, is dropped, because it does not make a different version. */
  version: line(64)
    .refine((text) => validVersion(text) === withoutBuild(text), 'use a version such as "1.0.0"')
    .transform(withoutBuild),
  game: line(48),
  description: line(200).default(""),
  author: authorSchema.optional(),
  homepage: webAddress.optional(),
  /** Editors use this field. Boxman does not. */
  $schema: line(500).optional(),
  license: line(64).optional(),
  /** The pack was written for this range of SDK versions. */
  sdk: range.default("*"),
  /** These packs must be present, and they load first. */
  dependencies: ranges,
  /** These packs must not be present. */
  conflicts: ranges,
});

export type Manifest = z.output<typeof manifestSchema>;

/** Parses a JSON file that a person wrote, or throws an error that names it and gives the line. */
export function parseJsonFile(text: string, name = "This file", code = "INVALID_JSON"): unknown {
  return parseJson(text, (reason) => {
    // The parser gives a position in characters, but an author needs the line.
    const lineAt = (position: string): number => text.slice(0, Number(position)).split("\n").length;
    const cause = reason
      .replace(/ in JSON at position (\d+).*/, (_, at) => ` on line ${lineAt(at)})`)
      .replace(/\s+/g, " ");
    const advice = reason.startsWith("is not JSON") ? " JSON has no comments or trailing commas." : "";
    return new BoxmanError(code, `${name} ${cause}.${advice}`);
  });
}

export function readManifest(source: PackSource): Manifest {
  const text = source[MANIFEST_FILE];
  if (text === undefined) throw new BoxmanError("INVALID_MANIFEST", `A pack needs a ${MANIFEST_FILE}.`);
  const parsed = manifestSchema.safeParse(parseJsonFile(text));
  if (parsed.success) return parsed.data;
  const [stray] = parsed.error.issues.flatMap((issue) => (issue.code === "unrecognized_keys" ? issue.keys : []));
  const hint = stray ? didYouMean(stray, Object.keys(manifestSchema.shape)) : "";
  throw new BoxmanError("INVALID_MANIFEST", `${describeIssues(parsed.error)}.${hint}`);
}

export function archiveName({ name, version }: Pick<Manifest, "name" | "version">): string {
  return `${name}-${version}.tgz`;
}
