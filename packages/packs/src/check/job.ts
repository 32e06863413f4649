import type { GameKit } from "@boxman/engine/kit";
import type { CompiledPack } from "../compiled.ts";
import type { PackProblem } from "../problem.ts";
import type { PackSource } from "../source/source.ts";
import { type CheckOptions, checkPack } from "./check.ts";
import { type ProbeOptions, probePack } from "./probe.ts";
import type { CheckReport } from "./report.ts";

/** What a `Checker` sends to its worker. */
export type CheckJob =
  | { readonly source: PackSource; readonly options: CheckOptions }
  | { readonly pack: CompiledPack; readonly options: ProbeOptions };

/** The default export of a `Checker`'s worker. */
export function checkWorker(kits: readonly GameKit[]): (job: CheckJob) => Promise<CheckReport | PackProblem[]> {
  return async (job) =>
    "source" in job ? checkPack(job.source, { ...job.options, kits }) : probePack(job.pack, { ...job.options, kits });
}
