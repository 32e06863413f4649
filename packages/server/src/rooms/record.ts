import { seedHash } from "@boxman/engine";
import type { Release } from "../releases/release.ts";
import type { StoredEntry } from "./journal.ts";
import type { TableConfig } from "./table-config.ts";

// A record is a closed table as one JSON file, with all that is needed to play it again anywhere.

export const RECORD_FORMAT = "boxman-record";
/** In version 1, events had their words, and a table was played under one version of the rules throughout. */
export const RECORD_VERSION = 2;
const CHARACTERS_PER_WRITE = 64 * 1024;

export async function* writeRecord(
  config: TableConfig,
  release: Release,
  log: AsyncIterable<StoredEntry>,
): AsyncGenerator<string> {
  const { id, game, rulesVersion, rules, kind, ranked, profile, seed } = config;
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
  const head = {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    table,
    profile: release.controller(game, profile).content.profile,
    packs: release.packs,
  };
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
