import type { PackProblem } from "../problem.ts";
import { type PackSource, pathsOf } from "../source/source.ts";

/** The limit is far above what the sandbox can parse, so unmatched brackets in strings and comments do not reach it. */
const DEEPEST = 10_000;

export function nestedTooDeeply(file: string): PackProblem {
  const message = "The code is nested too deeply to compile. Break up its longest expression.";
  return { code: "NESTED_TOO_DEEPLY", product: null, message, file, line: 1 };
}

/** Finds the files whose brackets are nested so deeply that esbuild could use a gigabyte of stack on them. */
export function nestingProblems(source: PackSource): PackProblem[] {
  return pathsOf(source, /\.(ts|json)$/)
    .filter((path) => isTooDeep(source[path] as string))
    .map(nestedTooDeeply);
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  for (const character of text) {
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character)) depth = Math.max(0, depth - 1);
    if (depth > DEEPEST) return true;
  }
  return false;
}
