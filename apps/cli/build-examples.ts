import { readdirSync } from "node:fs";
import { join } from "node:path";
import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { contentPaths, describeProblem, readPackFolder } from "@boxman/packs";
import { writeArchive } from "@boxman/packs/archive";
import { checkPack } from "@boxman/packs/check";
import type { ExamplePack } from "@boxman/server";

/** Compiles each pack in a folder and plays its scenarios. The slower parts of the check are left to the tests. */
export async function buildExamples(folder: string): Promise<ExamplePack[]> {
  const examples: ExamplePack[] = [];
  for (const { name } of readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    const source = readPackFolder(join(folder, name));
    const options = { kits: GAMES, beside: BUILT_IN_PACKS, only: contentPaths(source, "scenarios") };
    const { ok, pack, problems, scenarios } = await checkPack(source, options);
    if (!ok || !pack) throw new Error(problems.map((problem) => `${name}/${describeProblem(problem)}`).join("\n"));
    examples.push({ pack, scenarios, archive: writeArchive(source).toString("base64") });
  }
  return examples;
}
