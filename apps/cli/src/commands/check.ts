import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import type { PackSource } from "@boxman/packs";
import { type CheckReport, checkPack } from "@boxman/packs/check";
import { EXIT, Failure } from "../exit.ts";
import { compileDependencies } from "../modding/dependencies.ts";
import { readPack } from "../modding/read-pack.ts";
import { reportText } from "../modding/report.ts";
import { unreadable } from "../modding/unreadable.ts";

export async function check(folder: string, options: { pack: string[]; json?: boolean }): Promise<void> {
  const beside = [...BUILT_IN_PACKS, ...(await compileDependencies(options.pack)).map(({ pack }) => pack)];
  let source: PackSource = {};
  let report: CheckReport;
  try {
    source = readPack(folder);
    report = await checkPack(source, { kits: GAMES, beside });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    report = unreadable(error);
  }
  const { ok, problems, scenarios, pack } = report;
  console.log(
    options.json ? JSON.stringify({ ok, problems, scenarios, hash: pack?.hash }) : reportText(folder, report, source),
  );
  if (!ok) process.exitCode = EXIT.failed;
}
