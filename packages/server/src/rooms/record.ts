import { BoxmanError, describeIssues, type Game, profileSchema, seedHash } from "@boxman/engine";
import { type CompiledPack, loadPacks, PACK_ABI } from "@boxman/packs";
import { z } from "zod";
import { newerData } from "../database/migrate.ts";
import { Release } from "../releases/release.ts";
import { type Charter, tableOptions } from "./charter.ts";
import type { StoredEntry } from "./journal.ts";
import { type Entry, emptyStanding, rerun, type Standing } from "./standing.ts";

// A record is a closed table as one JSON file, with all that is needed to play it again anywhere.

const FORMAT = "boxman-record";
const VERSION = 1;
const CHARACTERS_PER_WRITE = 64 * 1024;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const recordSchema = z.object({
  table: z.object({
    id: z.string(),
    game: z.string(),
    rulesVersion: z.int(),
    rules: z.string(),
    kind: z.enum(["live", "preview", "trial", "development"]),
    ranked: z.boolean(),
    release: z.string(),
    profile: z.string(),
    seed: z.string(),
    seedHash: z.string(),
  }),
  profile: profileSchema,
  packs: z.array(z.looseObject({ abi: z.int() })),
  log: z.array(
    z.looseObject({
      steps: z.array(z.object({ action: z.looseObject({ type: z.string() }), events: z.array(z.unknown()) })),
    }),
  ),
});

export interface Verdict {
  readonly game: string;
  readonly seed: string;
  readonly seedHash: string;
  readonly actions: number;
  readonly summary: string;
  readonly standing: Standing;
}

export async function* writeRecord(
  charter: Charter,
  release: Release,
  log: AsyncIterable<StoredEntry>,
): AsyncGenerator<string> {
  const { id, game, rulesVersion, rules, kind, ranked, profile, seed } = charter;
  const table = {
    id,
    game,
    rulesVersion,
    rules,
    kind,
    ranked,
    release: release.id,
    profile,
    seed,
    seedHash: seedHash(seed),
  };
  const head = { format: FORMAT, version: VERSION, table, profile: release.profiles[profile], packs: release.packs };
  let text = `${JSON.stringify(head).slice(0, -1)},"log":[`;
  for await (const { seq, entry } of log) {
    text += `${seq > 1 ? "," : ""}\n${JSON.stringify(entry)}`;
    if (text.length < CHARACTERS_PER_WRITE) continue;
    yield text;
    text = "";
  }
  yield `${text}\n]}\n`;
}

/**
 * Plays a record again from its seed. Throws unless the seed has the hash that was `promised`, and every action gives
 * the events that are logged with it. Code in the record runs in the sandbox, unless it is a `trusted` pack's.
 */
export function verifyRecord(
  input: unknown,
  games: readonly Game[],
  trusted: readonly CompiledPack[],
  promised?: string,
): Verdict {
  const header = headerSchema.safeParse(input).data;
  if (!header) throw new BoxmanError("INVALID_RECORD", "That is not a table that was downloaded from Boxman.");
  if (header.version > VERSION) throw newerData("This record");
  const parsed = recordSchema.safeParse(input);
  if (!parsed.success) throw damaged(describeIssues(parsed.error));
  const { table, profile, packs, log } = parsed.data;
  if (packs.some(({ abi }) => abi > PACK_ABI)) throw newerData("This record");
  const hash = seedHash(table.seed);
  if (hash !== table.seedHash || hash !== (promised?.toLowerCase() ?? hash)) {
    throw new BoxmanError("SEED_MISMATCH", `The seed's hash is ${hash}, not ${promised ?? table.seedHash}.`);
  }
  if (log.at(-1)?.closes !== true) throw damaged("its log stops before the table closed");
  try {
    const compiled = packs as unknown as CompiledPack[];
    const release = new Release(
      table.release,
      compiled,
      { [table.profile]: profile },
      loadPacks(compiled, trusted),
      games,
    );
    const controller = release.controller(table.game, table.profile);
    if (table.rulesVersion > controller.game.rulesVersion) throw newerData("This record");
    const entries = log as unknown as Entry[];
    const standing = entries.reduce(
      (now, entry) => rerun(controller, now, entry),
      emptyStanding(controller, tableOptions(table)),
    );
    const actions = entries.reduce((sum, { steps }) => sum + steps.length, 0);
    return {
      game: table.game,
      seed: table.seed,
      seedHash: hash,
      actions,
      summary: controller.status(standing.state).summary,
      standing,
    };
  } catch (error) {
    // Its packs' rows and code are the record's own word, and may be anything.
    throw error instanceof BoxmanError ? error : damaged(`it cannot be played (${(error as Error).message})`);
  }
}

function damaged(why: string): BoxmanError {
  return new BoxmanError("INVALID_RECORD", `That record is damaged: ${why}.`);
}
