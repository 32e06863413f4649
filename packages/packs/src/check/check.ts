import { type Catalog, joinCatalogs, type Profile } from "@boxman/engine";
import { type GameKit, ScenarioRunner } from "@boxman/engine/kit";
import { compatibilityProblems } from "../compile/compatibility.ts";
import { compilePack } from "../compile/compile.ts";
import { lineOfField } from "../compile/rows.ts";
import type { CompiledPack } from "../compiled.ts";
import { loadSandboxed } from "../load.ts";
import type { PackProblem } from "../problem.ts";
import { SandboxError } from "../sandbox/errors.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { normaliseSource, type PackSource, pathsOf } from "../source/source.ts";
import type { Shard } from "./explore.ts";
import { type Locator, probePack } from "./probe.ts";
import { repeatProblems } from "./repeats.ts";
import { type CheckReport, reportOf } from "./report.ts";
import { typeProblems } from "./types.ts";
import { weightProblems } from "./weight.ts";

export interface CheckOptions {
  /** The pack will be played with these packs, which include its dependencies. It replaces any with its own name. */
  readonly beside?: readonly CompiledPack[];
  /** The hooks are tried with the knob values of each profile. By default, they use the knobs' defaults. */
  readonly profiles?: readonly Profile[];
  /** Only these files are type-checked, probed and played. The default is all. The whole pack is always compiled. */
  readonly only?: readonly string[];
  /** Runs only one shard of the probes. The first shard also runs all the other checks. */
  readonly shard?: Shard;
}

/**
 * Validates a pack for the command, the console and the registry alike. It checks the manifest, bundle, loading and
 * rows, and then the dependencies, types, seams and scenarios.
 */
export async function checkPack(
  given: PackSource,
  { kits, beside = [], profiles, only, shard }: CheckOptions & { kits: readonly GameKit[] },
): Promise<CheckReport> {
  const compiled = await compilePack(
    given,
    kits.map(({ game }) => game),
  );
  if (!compiled.ok) return reportOf(compiled.problems);
  const { pack, locate } = compiled;
  const source = normaliseSource(given);
  const chosen = (pattern: RegExp): string[] => pathsOf(source, pattern).filter((path) => only?.includes(path) ?? true);
  const productIn = new Map(Object.entries(pack.files).map(([id, file]) => [file, id]));
  const others = beside.filter(({ manifest }) => manifest.name !== pack.manifest.name);

  const place: Locator = (product, { error, call }) => {
    const file = pack.files[product] as string;
    const thrownAt = error instanceof SandboxError ? locate(error.trace) : undefined;
    return thrownAt ?? { file, line: lineOfField(source[file] ?? "", call.probe.hook) };
  };
  const products = chosen(/\.ts$/).flatMap((file) => productIn.get(file) ?? []);
  const probed = probePack(pack, { kits, profiles, products, shard }, place);
  if (shard && shard.index > 0) return reportOf(probed, pack);
  const types = typeProblems(source, chosen(/\.ts$/));
  const scenarios = playScenarios(
    kits,
    joinCatalogs([...others.map((other) => loadSandboxed(other)), loadSandboxed(pack, new Sandbox(pack.bundle))]),
    pack,
    chosen(/^scenarios\/.+\.jsonl$/).map((name) => ({ name, text: source[name] as string })),
  );
  const problems = [
    ...compatibilityProblems(source, pack, others),
    ...weightProblems(pack),
    ...repeatProblems(pack, loadSandboxed(pack), profiles),
    ...probed,
    ...types.map((problem) => ({ ...problem, product: productIn.get(problem.file) ?? null })),
    ...scenarios.problems,
  ];
  return reportOf(problems, pack, scenarios.passed);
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
