import { SourceMap } from "node:module";
import { posix } from "node:path";
import { SDK_CODE } from "@boxman/sdk/embedded";
import { type BuildFailure, build, type Message, type Plugin, stop } from "esbuild";
import { BUNDLE_GLOBAL } from "../compiled.ts";
import type { PackProblem } from "../problem.ts";
import { BUNDLE_FILE } from "../sandbox/machine.ts";
import { MANIFEST_FILE, type PackSource } from "../source/source.ts";

export const SDK_NAME = "@boxman/sdk";
const PACK_PREFIX = "pack:";

export type Place = Pick<PackProblem, "file" | "line" | "column">;

export interface Bundle {
  readonly code: string;
  /** Returns the innermost place in the pack's own files that a stack trace from the sandbox passes through. */
  locate(trace: string): Place | undefined;
}

/** Returns the path of the pack's file that an import refers to, if there is one. */
export function resolveImport(source: PackSource, importer: string, specifier: string): string | undefined {
  if (!/^\.\.?(\/|$)/.test(specifier)) return undefined;
  const path = posix.join(posix.dirname(importer), specifier);
  return [path, `${path}.ts`, path.replace(/\.js$/, ".ts"), posix.join(path, "index.ts")].find(
    (each) => /\.(ts|json)$/.test(each) && Object.hasOwn(source, each),
  );
}

export function forbiddenImport(specifier: string): string {
  return `Cannot import "${specifier}": a pack imports only "${SDK_NAME}" and its own .ts and .json files.`;
}

/** Joins a pack's products and the SDK into one script. It reads nothing from the disk, and runs none of the pack. */
export async function bundlePack(source: PackSource, products: readonly string[]): Promise<Bundle | PackProblem[]> {
  const paths = products.map((path) => JSON.stringify(path));
  const entry = [
    ...paths.map((path, index) => `import * as file${index} from ${path};`),
    `export default {${paths.map((path, index) => `${path}: file${index}.default`).join()}};`,
  ];
  try {
    const { outputFiles } = await build({
      stdin: { contents: entry.join("\n") },
      outfile: BUNDLE_FILE,
      bundle: true,
      format: "iife",
      globalName: BUNDLE_GLOBAL,
      target: "es2023",
      platform: "neutral",
      sourcemap: "external",
      sourcesContent: false,
      legalComments: "none",
      tsconfigRaw: {},
      plugins: [fromMemory(source)],
      write: false,
      logLevel: "silent",
    });
    const output = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
    return { code: output(".js"), locate: (trace) => locate(output(".map"), trace) };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (errors) return errors.map(toProblem);
    // An error with no list of messages means that esbuild's process has died. It starts another only after `stop`.
    await stop();
    const message = `The compiler stopped (${(error as Error).message}). Is an expression nested very deeply?`;
    return [{ code: "COMPILER_CRASHED", product: null, message, file: MANIFEST_FILE, line: 1 }];
  }
}

function fromMemory(source: PackSource): Plugin {
  return {
    name: "pack",
    setup(plugin) {
      plugin.onResolve({ filter: /./ }, ({ path, importer, namespace }) => {
        if (path === SDK_NAME) return { path: "index.js", namespace: "sdk" };
        const found = namespace === "pack" ? resolveImport(source, importer, path) : path;
        if (found) return { path: found, namespace: "pack" };
        return { errors: [{ text: forbiddenImport(path), detail: "FORBIDDEN_IMPORT" }] };
      });
      plugin.onLoad({ filter: /./, namespace: "sdk" }, () => ({ contents: SDK_CODE }));
      plugin.onLoad({ filter: /./, namespace: "pack" }, ({ path }) => ({
        contents: source[path],
        loader: path.endsWith(".json") ? "json" : "ts",
      }));
    },
  };
}

function toProblem({ text, detail, location }: Message): PackProblem {
  const place = location?.file.startsWith(PACK_PREFIX)
    ? { file: location.file.slice(PACK_PREFIX.length), line: location.line, column: location.column + 1 }
    : { file: MANIFEST_FILE, line: 1 };
  const message = text.replace('"sdk:index.js"', `"${SDK_NAME}"`).replaceAll(`"${PACK_PREFIX}`, '"');
  return { code: typeof detail === "string" ? detail : "SYNTAX_ERROR", product: null, message, ...place };
}

function locate(sourceMap: string, trace: string): Place | undefined {
  const map = new SourceMap(JSON.parse(sourceMap));
  for (const [, line, column] of trace.matchAll(new RegExp(`${BUNDLE_FILE}:(\\d+):(\\d+)`, "g"))) {
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    if (!("originalSource" in entry) || !entry.originalSource?.startsWith(PACK_PREFIX)) continue;
    const file = entry.originalSource.slice(PACK_PREFIX.length);
    return { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
  }
  return undefined;
}
