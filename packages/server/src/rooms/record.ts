import { type Profile, seedHash } from "@boxman/engine";
import type { CompiledPack } from "@boxman/packs";
import type { StoredEntry } from "./journal.ts";
import type { TableConfig } from "./table-config.ts";

// A record is a closed table as one JSON file, with all that is needed to play it again anywhere.

export const RECORD_FORMAT = "boxman-record";
/** In version 1, events had their words, and a table was played under one version of the rules throughout. */
export const RECORD_VERSION = 2;
const CHARACTERS_PER_WRITE = 64 * 1024;

export interface RecordContent {
  readonly profile: Profile;
  readonly packs: readonly CompiledPack[];
}

export async function* writeRecord(
  config: TableConfig,
  { profile: values, packs }: RecordContent,
  log: AsyncIterable<StoredEntry>,
): AsyncGenerator<string> {
  const { id, game, rulesVersion, rules, kind, ranked, releaseId, profile, seed } = config;
  const table = {
    id,
    game,
    rulesVersion,
    rules,
    kind,
    ranked,
    release: releaseId,
    profile,
    seed,
    seedHash: seedHash(seed),
  };
  const head = { format: RECORD_FORMAT, version: RECORD_VERSION, table, profile: values, packs };
  let text = `${JSON.stringify(head).slice(0, -1)},"log":[`;
  for await (const { seq, entry } of log) {
    // Whoever checks a record works each state out from the seed, so it needs no patches.
    text += `${seq > 1 ? "," : ""}\n${JSON.stringify({ ...entry, patch: undefined })}`;
    if (text.length < CHARACTERS_PER_WRITE) continue;
    yield text;
    text = "";
  }
  yield `${text}\n]}\n`;
}
