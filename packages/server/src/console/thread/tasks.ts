import { BoxmanError } from "@boxman/engine";
import type { GameKit } from "@boxman/engine/kit";
import { type CompiledPack, MANIFEST_FILE, type PackProblem, type PackSource } from "@boxman/packs";
import { writeArchive } from "@boxman/packs/archive";
import { compilePack } from "@boxman/packs/compile";
import { parseContent, writeContent } from "../../release-files/content.ts";
import { type ExportRequest, type ExportResult, exportPack } from "./export-pack.ts";
import { diffFiles } from "./file-diff.ts";
import { type StepTest, type StepTestResult, testSteps } from "./step-test.ts";

/** The files of a pack that compile, and the problems of those that do not. */
export interface PartialPack {
  readonly pack: CompiledPack | null;
  readonly source: PackSource;
  readonly problems: readonly PackProblem[];
}

export interface ConsoleTasks {
  compileValidFiles(source: PackSource): Promise<PartialPack>;
  testSteps(request: StepTest): StepTestResult;
  diffFiles: typeof diffFiles;
  parseContent: typeof parseContent;
  writeContent: typeof writeContent;
  exportPack(request: ExportRequest): Promise<ExportResult>;
  /** Returns the archive in base64. */
  archive(source: PackSource): string;
}

/** An error loses its class and code on the way out of a thread, but keeps its cause, so a refusal's code goes there. */
function refusing<In, Out>(task: (input: In) => Out): (input: In) => Out {
  return (input) => {
    try {
      return task(input);
    } catch (error) {
      throw error instanceof BoxmanError ? new Error(error.message, { cause: { refusal: error.code } }) : error;
    }
  };
}

/** Returns the tasks of the console's thread. They run designers' code, or take too long for the main thread. */
export function consoleTasks(kits: readonly GameKit[], builtIn: readonly CompiledPack[]): ConsoleTasks {
  const games = kits.map((kit) => kit.game);

  // Leave out the files that fail and try again, so that a half-typed file does not hide the pack's other products.
  const compileValidFiles = async (source: PackSource, problems: readonly PackProblem[]): Promise<PartialPack> => {
    const compiled = await compilePack(source, games);
    if (compiled.ok) return { pack: compiled.pack, source, problems };
    const all = [...problems, ...compiled.problems];
    const valid = Object.entries(source).filter(([path]) => !compiled.problems.some(({ file }) => file === path));
    if (valid.length === Object.keys(source).length || !valid.some(([path]) => path === MANIFEST_FILE)) {
      return { pack: null, source, problems: all };
    }
    return compileValidFiles(Object.fromEntries(valid), all);
  };

  return {
    compileValidFiles: (source) => compileValidFiles(source, []),
    testSteps: (request) => testSteps(kits, builtIn, request),
    diffFiles,
    parseContent: refusing(parseContent),
    writeContent: refusing(writeContent),
    exportPack: (request) => exportPack(games, request),
    archive: refusing((source) => writeArchive(source).toString("base64")),
  };
}
