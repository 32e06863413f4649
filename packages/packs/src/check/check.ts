import { type Catalog, joinCatalogs, type Profile, type Profiles } from "@boxman/engine";
import { type GameKit, ScenarioRunner } from "@boxman/engine/kit";
import { compatibilityProblems } from "../compile/compatibility.ts";
import { compilePack } from "../compile/compile.ts";
import { lineOfField } from "../compile/rows.ts";
import type { CompiledPack } from "../compiled.ts";
import { loadSandboxed } from "../load.ts";
import type { PackProblem } from "../problem.ts";
import { SandboxError } from "../sandbox/errors.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { contentPaths, normaliseSource, type PackSource, pathsOf, productPaths } from "../source/source.ts";
import { checkFeats } from "./feats.ts";
import { checkModes } from "./modes.ts";
import { type Locator, probePack } from "./probe.ts";
import type { CodeFindings, CodeToRead } from "./read-code.ts";
import { repeatProblems } from "./repeats.ts";
import { type CheckReport, reportOf } from "./report.ts";
import { weightProblems } from "./weight.ts";

export interface CheckOptions {
  /** The pack will be played with these packs, which include its dependencies. It replaces any with its own name. */
  readonly beside?: readonly CompiledPack[];
  /** The hooks are tried with the knob values of each profile. By default, they use the knobs' defaults. */
  readonly profiles?: readonly Profile[];
  /** A mode may extend one of these profiles. Without them, a mode is checked against the defaults. */
  readonly bases?: Profiles;
  /** Only these files are type-checked, probed and played. The default is all. The whole pack is always compiled. */
  readonly only?: readonly string[];
}

/** These options cannot be sent to a worker thread, so the thread that checks supplies them. */
interface LocalOptions {
  readonly kits: readonly GameKit[];
  /** This is told, in words, what the check is about to do. */
  readonly onProgress?: (step: string) => void;
  /** This may read the code in another thread, while the hooks are tried in this one. */
  readonly readCode?: (code: CodeToRead) => Promise<CodeFindings>;
}

/** TypeScript is slow to load, so a thread that leaves the reading to another never loads it. */
async function readCodeHere(code: CodeToRead): Promise<CodeFindings> {
  return (await import("./read-code.ts")).readCode(code);
}

/**
 * Validates a pack for the command, the console and the registry alike. It checks the manifest, bundle, loading and
 * rows, and then the dependencies, modes, feats, types, seams and scenarios.
 */
export async function checkPack(
  given: PackSource,
  {
    kits,
    beside = [],
    profiles: asked = [],
    bases,
    only,
    onProgress,
    readCode = readCodeHere,
  }: CheckOptions & LocalOptions,
): Promise<CheckReport> {
  onProgress?.("Compiling");
  const compiled = await compilePack(
    given,
    kits.map(({ game }) => game),
  );
  if (!compiled.ok) return reportOf(compiled.problems);
  const { pack, locate } = compiled;
  const source = normaliseSource(given);
  const chosen = (paths: readonly string[]): string[] => paths.filter((path) => only?.includes(path) ?? true);
  const code = chosen(pathsOf(source, /\.ts$/));
  const productIn = new Map(Object.entries(pack.files).map(([id, file]) => [file, id]));
  const others = beside.filter(({ manifest }) => manifest.name !== pack.manifest.name);

  const { game } = kits.find((kit) => kit.game.id === pack.manifest.game) as GameKit;
  const modes = checkModes(source, pack, { game, others, bases });
  const profiles = [...(asked.length > 0 ? asked : [{}]), ...modes.tunings];

  const place: Locator = (product, { error, call }) => {
    const file = pack.files[product] as string;
    const thrownAt = error instanceof SandboxError ? locate(error.trace) : undefined;
    return thrownAt ?? { file, line: lineOfField(source[file] ?? "", call.probe.hook) };
  };
  const products = chosen(productPaths(source)).flatMap((file) => productIn.get(file) ?? []);
  let tried = 0;
  const onProduct = (id: string): void => onProgress?.(`Trying ${id} (${++tried} of ${products.length})`);
  const reading = readCode({ source, pack, paths: code });
  const probed = probePack(pack, { kits, profiles, products, onProduct }, place);
  onProgress?.("Playing scenarios");
  const scenarios = playScenarios(
    kits,
    joinCatalogs([...others.map((other) => loadSandboxed(other)), loadSandboxed(pack, new Sandbox(pack.bundle))]),
    pack,
    chosen(contentPaths(source, "scenarios")).map((name) => ({ name, text: source[name] as string })),
  );
  onProgress?.("Checking types");
  const { types, warnings } = await reading;
  const typeErrors = (causes: boolean): PackProblem[] =>
    types.flatMap(({ isCause = false, ...problem }) =>
      isCause === causes ? [{ ...problem, product: productIn.get(problem.file) ?? null }] : [],
    );
  const problems = [
    ...compatibilityProblems(source, pack, others),
    ...modes.problems,
    ...checkFeats(source, pack, others),
    ...weightProblems(pack),
    ...repeatProblems(pack, loadSandboxed(pack), profiles),
    ...typeErrors(true),
    ...probed,
    ...typeErrors(false),
    ...scenarios.problems,
  ];
  return reportOf(problems, pack, scenarios.passed, warnings);
}

function playScenarios(
  kits: readonly GameKit[],
  catalog: Catalog,
  { manifest }: CompiledPack,
  files: readonly { name: string; text: string }[],
): { passed: number; problems: PackProblem[] } {
  const { passed, failures } = new ScenarioRunner(kits, catalog, { game: manifest.game, pack: manifest.name }).run(
    files,
  );
  const problems = failures
    .filter(({ code }, at) => code !== "PACK_QUARANTINED" || at === 0)
    .map(({ code, product = null, message, file, line, name, step, stepText }) => {
      const where = [name && `"${name}"`, step && `step ${step} ${stepText}`].filter(Boolean).join(", ");
      return { code, product, message: where ? `${where}: ${message}` : message, file, line };
    });
  return { passed, problems };
}
