import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { z } from "zod";
import { parseJson } from "./parse-json.ts";
import type { Profile } from "./profile/profile.ts";
import { BoxmanError } from "./refusal.ts";
import { STATE_VERSION, type TableCore } from "./table/state.ts";

export const SAVE_VERSION = 1;
const FORMAT = "boxman-save";

/** A save holds a table's state with its profile and packs, so that it plays on even after the catalog has changed. */
export interface Save<Pack> {
  readonly state: TableCore;
  /** This profile is fully resolved, so it depends on no other profile. */
  readonly profile: Profile;
  readonly packs: readonly Pack[];
}

const envelopeSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int().min(1) });

function checksumOf(json: string): string {
  return bytesToHex(sha256(utf8ToBytes(json)));
}

export function writeSave<Pack>(save: Save<Pack>): string {
  const json = JSON.stringify(save);
  return `{"format":"${FORMAT}","version":${SAVE_VERSION},"checksum":"${checksumOf(json)}","save":${json}}\n`;
}

/**
 * Reads a save file. It throws `DAMAGED_SAVE` if the file is not intact, or `NEWER_SAVE` if a later Boxman wrote it.
 */
export function readSave<Pack>(text: string): Save<Pack> {
  const json = parseJson(text, (reason) => new BoxmanError("DAMAGED_SAVE", `it is cut short or ${reason}`));
  const envelope = envelopeSchema.safeParse(json);
  if (!envelope.success) throw new BoxmanError("DAMAGED_SAVE", "it is not a Boxman save");
  const { version, checksum, save } = envelope.data;
  const newer = new BoxmanError("NEWER_SAVE", "a newer Boxman wrote it");
  if (version > SAVE_VERSION) throw newer;
  if (checksum !== checksumOf(JSON.stringify(save ?? null))) {
    throw new BoxmanError("DAMAGED_SAVE", "its contents do not match its checksum");
  }
  if ((save as Save<Pack>).state.version > STATE_VERSION) throw newer;
  return save as Save<Pack>;
}
