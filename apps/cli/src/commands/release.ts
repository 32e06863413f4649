import { BoxmanError } from "@boxman/engine";
import { contentSchema, MAX_CONTENT_BYTES } from "@boxman/server/content";
import { z } from "zod";
import { askingServer, type ServerOptions } from "../ask-server.ts";
import { EXIT } from "../exit.ts";
import { plain } from "../plain.ts";
import { filesOf } from "../release/layout.ts";
import { readReleaseFolder } from "../release/read-folder.ts";
import { writeReleaseFolder } from "../release/write-folder.ts";

interface PullOptions extends ServerOptions {
  readonly release?: number;
  readonly force?: boolean;
  readonly json?: boolean;
}

interface PushOptions extends ServerOptions {
  readonly name?: string;
  readonly publish?: boolean;
  readonly note?: string;
  readonly playerNote?: string;
  readonly json?: boolean;
}

const obstacleSchema = z.object({
  code: z.string(),
  message: z.string(),
  at: z.object({ pack: z.string(), file: z.string(), line: z.number() }).optional(),
  value: z.object({ profile: z.string(), key: z.string() }).optional(),
});
const pushedSchema = z.object({
  draft: z.object({ id: z.string(), name: z.string(), url: z.string() }).nullable(),
  changes: z.number(),
  paths: z.array(z.string()),
  obstacles: z.array(obstacleSchema),
  published: z.number().nullable(),
});

export async function pull(folder: string, { release, force = false, json, ...server }: PullOptions): Promise<void> {
  const path = `/api/content${release ? `?release=${release}` : ""}`;
  const { number, ...content } = await askingServer(server)(path, contentSchema.extend({ number: z.int() }));
  const files = filesOf(content);
  const { written, removed } = writeReleaseFolder(folder, files, force);
  const warnings = differences(folder, files);
  for (const warning of warnings) console.error(plain(warning));
  const told = `${folder} holds release ${number}. Files written: ${written.length}. Removed: ${removed.length}.`;
  console.log(json ? JSON.stringify({ ok: true, release: number, written, removed, warnings }) : told);
}

/** Says how a push from a folder that has just been pulled would differ from the release. */
function differences(folder: string, pulled: ReadonlyMap<string, Buffer>): string[] {
  try {
    const read = filesOf(readReleaseFolder(folder).content);
    const extra = [...read.keys()].filter((path) => !pulled.has(path));
    const lost = [...pulled.keys()].filter((path) => !read.has(path));
    return [
      ...extra.map((path) => `${path} is not in the release. It was kept, so a push would add it.`),
      ...lost.map((path) => `${path} has a name that a push skips. Rename it in the console.`),
    ];
  } catch (error) {
    if (!(error instanceof BoxmanError)) throw error;
    return [`A push from this folder would be refused. ${error.message}`];
  }
}

export async function push(folder: string, options: PushOptions): Promise<void> {
  const { name, publish, note, playerNote, json } = options;
  const ask = askingServer(options);
  const { content, warnings } = readReleaseFolder(folder);
  for (const warning of warnings) console.error(plain(warning));
  const bytes = Buffer.from(JSON.stringify(content));
  if (bytes.length > MAX_CONTENT_BYTES) {
    throw new BoxmanError("RELEASE_TOO_LARGE", `A push may be ${MAX_CONTENT_BYTES / 2 ** 20} MiB at most.`);
  }
  const given = Object.entries({ name, publish, note, playerNote }).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([field, value]): [string, string] => [field, String(value)]));
  const pushed = await ask(`/api/content?${query}`, pushedSchema, { type: "application/json", bytes });
  const ok = pushed.obstacles.length === 0;
  process.exitCode = ok ? EXIT.ok : EXIT.failed;
  console.log(json ? JSON.stringify({ ok, ...pushed, warnings }) : plain(describe(pushed)));
}

function describe({ draft, changes, paths, obstacles, published }: z.output<typeof pushedSchema>): string {
  if (!draft) return "The live release is the same as these files, so there is nothing to push.";
  const placeOf = ({ at, value }: z.output<typeof obstacleSchema>): string =>
    at ? `packs/${at.pack}/${at.file}:${at.line} ` : value ? `profiles/${value.profile}.json ` : "";
  return [
    `The draft "${draft.name}" makes ${changes} ${changes === 1 ? "change" : "changes"}:`,
    ...paths.map((path) => `  ${path}`),
    ...(changes > paths.length ? [`  and ${changes - paths.length} more`] : []),
    ...obstacles.map((obstacle) => `✗ ${placeOf(obstacle)}${obstacle.code}: ${obstacle.message}`),
    published ? `It is live, as release ${published}.` : `It is not published. See it at ${draft.url}`,
  ].join("\n");
}
