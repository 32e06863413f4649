import { SourceMap } from "node:module";
import { posix } from "node:path";
import { didYouMean } from "@boxman/engine";
import * as sdk from "@boxman/sdk";
import { SDK_CODE } from "@boxman/sdk/embedded";
import { type BuildFailure, build, type Message, type Plugin, stop } from "esbuild";
import { BUNDLE_GLOBAL } from "../compiled.ts";
import type { PackProblem } from "../problem.ts";
import { BUNDLE_FILE } from "../sandbox/machine.ts";
import { belongsInPack, MANIFEST_FILE, standardPath, whereFilesGo } from "../source/layout.ts";
import { type PackSource, pathsOf } from "../source/source.ts";

export const SDK_NAME = "@boxman/sdk";
const PACK_PREFIX = "pack:";
const IMPORTABLE = /\.(ts|json)$/;

export type Place = Pick<PackProblem, "file" | "line" | "column">;

export interface Bundle {
  readonly code: string;
  /** Returns the innermost place in the pack's own files that a stack trace from the sandbox passes through. */
  locate(trace: string): Place | undefined;
}

/** Lists the paths that an import may refer to, in the order in which they are tried. */
export function importCandidates(importer: string, specifier: string): string[] {
  const path = importedPath(importer, specifier);
  if (path === undefined) return [];
  return [path, `${path}.ts`, path.replace(/\.js$/, ".ts"), posix.join(path, "index.ts")]
    .flatMap((each) => [each, standardPath(each)])
    .filter((each) => IMPORTABLE.test(each));
}

/** Returns the path of the pack's file that an import refers to, if there is one. */
export function resolveImport(source: PackSource, importer: string, specifier: string): string | undefined {
  return importCandidates(importer, specifier).find((each) => Object.hasOwn(source, each));
}

/** Returns the path that an import names, unless it names a package or something outside the pack. */
function importedPath(importer: string, specifier: string): string | undefined {
  const path = posix.join(posix.dirname(importer), specifier);
  return /^\.\.?(\/|$)/.test(specifier) && !path.startsWith("../") ? path : undefined;
}

/** Says why an import does not resolve. */
export function forbiddenImport(source: PackSource, importer: string, specifier: string): string {
  const path = importedPath(importer, specifier);
  const refusal = `Cannot import "${specifier}"`;
  if (path === undefined || Object.hasOwn(source, path)) {
    return `${refusal}: a pack imports only "${SDK_NAME}" and its own .ts and .json files.`;
  }
  const file = posix.extname(path) ? path : `${path}.ts`;
  const hint = belongsInPack(file) ? didYouMean(file, pathsOf(source, IMPORTABLE)) : ` ${whereFilesGo(file)}`;
  return `${refusal}: the pack has no file ${file}.${hint}`;
}

/** Returns the advice for a name that is used but not defined, if the SDK exports that name. */
export function missingImport(name: string): string | undefined {
  return Object.hasOwn(sdk, name) ? `${name} is not imported. Add it to the import from "${SDK_NAME}".` : undefined;
}

/**
 * Joins a pack's products and the SDK into one script. It reads nothing from the disk, and runs none of the pack.
 * `written` holds the TypeScript that stands for each data product, by path.
 */
export async function bundlePack(
  source: PackSource,
  products: readonly string[],
  written: PackSource,
): Promise<Bundle | PackProblem[]> {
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
      plugins: [fromMemory(source, written)],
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

function fromMemory(source: PackSource, written: PackSource): Plugin {
  return {
    name: "pack",
    setup(plugin) {
      plugin.onResolve({ filter: /./ }, ({ path, importer, namespace }) => {
        if (path === SDK_NAME) return { path: "index.js", namespace: "sdk" };
        const found = namespace === "pack" ? resolveImport(source, importer, path) : path;
        if (found) return { path: found, namespace: "pack" };
        return { errors: [{ text: forbiddenImport(source, importer, path), detail: "FORBIDDEN_IMPORT" }] };
      });
      plugin.onLoad({ filter: /./, namespace: "sdk" }, () => ({ contents: SDK_CODE }));
      plugin.onLoad({ filter: /./, namespace: "pack" }, ({ path }) => ({
        contents: written[path] ?? source[path],
        loader: path.endsWith(".json") && !written[path] ? "json" : "ts",
      }));
    },
  };
}

function toProblem({ text, detail, location }: Message): PackProblem {
  const place = location?.file.startsWith(PACK_PREFIX)
    ? { file: location.file.slice(PACK_PREFIX.length), line: location.line, column: location.column + 1 }
    : { file: MANIFEST_FILE, line: 1 };
  const unknownExport = /"sdk:index\.js" for import "(\w+)"/.exec(text)?.[1];
  const message = unknownExport
    ? `"${SDK_NAME}" has no export called ${unknownExport}.${didYouMean(unknownExport, Object.keys(sdk))}`
    : text.replaceAll(`"${PACK_PREFIX}`, '"');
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
