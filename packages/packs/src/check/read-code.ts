import type { CompiledPack } from "../compiled.ts";
import type { PackProblem } from "../problem.ts";
import type { PackSource } from "../source/source.ts";
import { type TypeProblem, typeProblems } from "./types.ts";
import { packWarnings } from "./warnings.ts";

export { packWarnings };

export interface CodeToRead {
  readonly source: PackSource;
  readonly pack: CompiledPack;
  /** Only these files are type-checked. */
  readonly paths: readonly string[];
}

export interface CodeFindings {
  readonly types: readonly TypeProblem[];
  readonly warnings: readonly PackProblem[];
}

/** Does the parts of a check that need the TypeScript compiler. */
export function readCode({ source, pack, paths }: CodeToRead): CodeFindings {
  return { types: typeProblems(source, pack.manifest.game, paths), warnings: packWarnings(source, pack) };
}
