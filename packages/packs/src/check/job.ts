import type { GameKit } from "@boxman/engine/kit";
import type { CompiledPack } from "../compiled.ts";
import { type PackProblem, problemIn } from "../problem.ts";
import { readSavedArchive, writeArchive } from "../source/archive.ts";
import { MANIFEST_FILE } from "../source/layout.ts";
import { normaliseSource, type PackSource } from "../source/source.ts";
import { type CheckOptions, checkPack } from "./check.ts";
import { type ProbeOptions, probePack } from "./probe.ts";

/** A `Checker` sends one of these jobs to its worker. */
export type CheckJob =
  | { readonly source: PackSource; readonly options: CheckOptions }
  | { readonly pack: CompiledPack; readonly options: ProbeOptions }
  | { readonly upload: Uint8Array };

/** Holds an uploaded archive's files, and the archive that `boxman pack` would write from them. */
export interface Repacked {
  readonly source: PackSource;
  readonly archive: Uint8Array;
}

/** Makes the default export of a `Checker`'s worker. */
export function checkWorker(kits: readonly GameKit[]): (job: CheckJob) => Promise<unknown> {
  return async (job) => {
    if ("upload" in job) return repack(job.upload);
    return "source" in job
      ? checkPack(job.source, { ...job.options, kits })
      : probePack(job.pack, { ...job.options, kits });
  };
}

/** A refusal is returned as a value, because an error loses its code when it is thrown across threads. */
async function repack(upload: Uint8Array): Promise<Repacked | PackProblem> {
  try {
    const saved = await readSavedArchive(upload);
    // Refuse rather than publish part of an upload, since a version can never be changed.
    const [stray] = saved.warnings;
    if (stray) return { ...stray, code: "STRAY_FILE", message: `${stray.file}: ${stray.message}` };
    const source = normaliseSource(saved.source);
    return { source, archive: writeArchive(source) };
  } catch (error) {
    return problemIn(MANIFEST_FILE, error);
  }
}
