import { availableParallelism } from "node:os";
import { BUILT_IN_PACKS, GAMES, PROFILES } from "@boxman/catalog";
import type { SavedPack } from "@boxman/packs";
import { type CheckReport, checkPack } from "@boxman/packs/check";
import { EXIT } from "../exit.ts";
import { startCodeReader } from "../modding/code-reader.ts";
import { compileDependencies } from "../modding/dependencies.ts";
import { isPackFault, readPack } from "../modding/read-pack.ts";
import { reportText } from "../modding/report.ts";
import { unreadable } from "../modding/unreadable.ts";
import { optimiseLater } from "../optimise-later.ts";
import { startProgress } from "../progress.ts";

export async function check(folder: string, options: { pack: string[]; json?: boolean }): Promise<void> {
  optimiseLater();
  const beside = [...BUILT_IN_PACKS, ...(await compileDependencies(options.pack)).map(({ pack }) => pack)];
  const progress = startProgress(process.stderr);
  const reader = availableParallelism() > 1 ? startCodeReader() : undefined;
  let saved: SavedPack = { source: {}, savedAs: {}, warnings: [] };
  let report: CheckReport;
  try {
    saved = await readPack(folder);
    report = await checkPack(saved.source, {
      kits: GAMES,
      beside,
      bases: PROFILES,
      onProgress: progress.show,
      readCode: reader?.read,
    });
  } catch (error) {
    if (!isPackFault(error)) throw error;
    report = unreadable(error);
  } finally {
    progress.end();
    await reader?.close();
  }
  const { ok, problems, scenarios, pack } = report;
  const warnings = [...saved.warnings, ...report.warnings];
  if (options.json) console.log(JSON.stringify({ ok, problems, warnings, scenarios, hash: pack?.hash }));
  else console.log(reportText(folder, { ...report, warnings }, saved.source, saved.savedAs));
  if (!ok) process.exitCode = EXIT.failed;
}
