import { GAMES } from "@boxman/catalog";
import { type Manifest, normaliseSource } from "@boxman/packs";
import { writeArchive } from "@boxman/packs/archive";
import { compilePack } from "@boxman/packs/compile";
import { packWarnings } from "@boxman/packs/read-code";
import { manifestOf, orFailure, readPack } from "./read-pack.ts";
import { printWarnings } from "./report.ts";

/** Makes the archive of a saved pack, and prints the warnings that `check` would give. */
export async function archiveOf(path: string): Promise<{ manifest: Manifest; files: string[]; archive: Buffer }> {
  const saved = await orFailure(() => readPack(path));
  const source = await orFailure(() => normaliseSource(saved.source));
  const manifest = await manifestOf(source);
  const archive = await orFailure(() => writeArchive(source));
  const compiled = await compilePack(
    source,
    GAMES.map(({ game }) => game),
  );
  const warnings = [...saved.warnings, ...(compiled.ok ? packWarnings(source, compiled.pack) : [])];
  printWarnings(path, { ...saved, warnings });
  return { manifest, files: Object.keys(source), archive };
}
