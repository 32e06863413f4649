import { createHash } from "node:crypto";
import { BoxmanError, didYouMean, type Game } from "@boxman/engine";
import { SDK_VERSION } from "@boxman/sdk/embedded";
import satisfies from "semver/functions/satisfies.js";
import { type CompiledPack, PACK_ABI } from "../compiled.ts";
import { describeProblem, type PackProblem, problemIn } from "../problem.ts";
import { SandboxError } from "../sandbox/errors.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { MANIFEST_FILE, whereFilesGo } from "../source/layout.ts";
import { type Manifest, readManifest } from "../source/manifest.ts";
import { normaliseSource, type PackSource, pathsOf, productPaths } from "../source/source.ts";
import { attachArt } from "./art.ts";
import { type Bundle, bundlePack, missingImport } from "./bundle.ts";
import { readDataProducts } from "./data-products.ts";
import { nestingProblems } from "./nesting.ts";
import { admitRows, lineOfField } from "./rows.ts";

export type Compilation =
  | { readonly ok: true; readonly pack: CompiledPack; readonly locate: Bundle["locate"] }
  | { readonly ok: false; readonly problems: readonly PackProblem[] };

/**
 * Compiles a pack. The same source gives the same result and hash on any machine. Its code runs only in the sandbox.
 */
export async function compilePack(given: PackSource, games: readonly Game[]): Promise<Compilation> {
  let source: PackSource;
  let manifest: Manifest;
  let game: Game;
  try {
    source = normaliseSource(given);
    manifest = readManifest(source);
    game = gameOf(manifest, games);
  } catch (error) {
    const problem = problemIn(MANIFEST_FILE, error);
    const text = problem.file === MANIFEST_FILE ? given[MANIFEST_FILE] : undefined;
    return failed([{ ...problem, line: lineOfField(text ?? "", problem.message) }]);
  }

  const strays = pathsOf(source, /^(chips|products)\/.+\.js$|^rules\/.+\.(js|jsonl)$|^scenarios\/.+\.json$/);
  if (strays.length > 0) return failed(strays.map(strayFile));
  const tooDeep = nestingProblems(source);
  if (tooDeep.length > 0) return failed(tooDeep);
  const { data, code, problems: dataProblems } = readDataProducts(game.id, source);
  if (dataProblems.length > 0) return failed(dataProblems);
  const bundle = await bundlePack(source, productPaths(source), code);
  if (Array.isArray(bundle)) return failed(bundle);

  let exported: unknown;
  try {
    exported = new Sandbox(bundle.code).exports();
  } catch (error) {
    if (!(error instanceof SandboxError)) throw error;
    const undefinedName = /ReferenceError: (\w+) is not defined/.exec(error.message)?.[1] ?? "";
    const message = missingImport(undefinedName) ?? `The pack failed as it loaded. ${error.message}`;
    const place = bundle.locate(error.trace) ?? { file: await firstToFailAlone(source, code) };
    return failed([{ ...problemIn(MANIFEST_FILE, error), message, ...place }]);
  }

  const { problems, ...rows } = admitRows(game, manifest.name, source, exported);
  const art = attachArt(rows, source);
  if (problems.length + art.problems.length > 0) return failed([...problems, ...art.problems]);
  // Leave the field out if there are none, so that a pack without data products keeps its hash.
  const withData = Object.keys(data).length > 0 && { data };
  const contents = JSON.stringify({ abi: PACK_ABI, manifest, bundle: bundle.code, ...art.rows, ...withData });
  const hash = createHash("sha256").update(contents).update(JSON.stringify(source)).digest("hex");
  return { ok: true, pack: { hash, ...JSON.parse(contents) }, locate: bundle.locate };
}

/** Compiles a pack, or throws one error that lists all its problems. */
export async function compileOrThrow(source: PackSource, games: readonly Game[]): Promise<CompiledPack> {
  const compiled = await compilePack(source, games);
  if (compiled.ok) return compiled.pack;
  throw new BoxmanError("INVALID_PACK", compiled.problems.map(describeProblem).join("\n"));
}

/**
 * Finds the product that fails to load by loading each one alone, because code that is stopped leaves no stack trace.
 */
async function firstToFailAlone(source: PackSource, code: PackSource): Promise<string> {
  for (const path of productPaths(source)) {
    const alone = (await bundlePack(source, [path], code)) as Bundle;
    try {
      new Sandbox(alone.code).exports();
    } catch {
      return path;
    }
  }
  return MANIFEST_FILE;
}

function failed(problems: readonly PackProblem[]): Compilation {
  return { ok: false, problems };
}

function gameOf({ game, sdk }: Manifest, games: readonly Game[]): Game {
  if (!satisfies(SDK_VERSION, sdk)) {
    throw new BoxmanError("SDK_MISMATCH", `sdk: the pack needs SDK ${sdk}, and this Boxman has ${SDK_VERSION}.`);
  }
  const found = games.find(({ id }) => id === game);
  if (found) return found;
  const ids = games.map(({ id }) => id);
  throw new BoxmanError("UNKNOWN_GAME", `game: use ${ids.join(" or ")}, not "${game}".${didYouMean(game, ids)}`);
}

function strayFile(file: string): PackProblem {
  const message = `This file would never be read. ${whereFilesGo(file)}`;
  return { code: "STRAY_FILE", product: null, message, file, line: 1 };
}
