import { type DataProduct, readDataProduct, toTypeScript, vocabularyOf } from "@boxman/sdk/data";
import { type PackProblem, problemIn } from "../problem.ts";
import { parseJsonFile } from "../source/manifest.ts";
import { dataPaths, type PackSource } from "../source/source.ts";
import { lineOfField } from "./rows.ts";

/** Holds a pack's data products and the TypeScript that each stands for, both by path. */
export interface DataProducts {
  readonly data: Readonly<Record<string, DataProduct>>;
  readonly code: Readonly<Record<string, string>>;
  readonly problems: readonly PackProblem[];
}

/** Checks a pack's data products, and writes each as TypeScript so that it is compiled as any other product is. */
export function readDataProducts(game: string, source: PackSource): DataProducts {
  const data: Record<string, DataProduct> = {};
  const code: Record<string, string> = {};
  const problems: PackProblem[] = [];
  for (const file of dataPaths(source)) {
    const text = source[file] as string;
    try {
      const vocabulary = vocabularyOf(game);
      data[file] = readDataProduct(vocabulary, parseJsonFile(text));
      code[file] = toTypeScript(vocabulary, data[file]);
    } catch (error) {
      const problem = problemIn(file, error);
      problems.push({ ...problem, line: lineOfField(text, problem.message) });
    }
  }
  return { data, code, problems };
}
