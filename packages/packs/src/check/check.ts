import { type Catalog, joinCatalogs, type Profile } from "@boxman/engine";
import { type GameKit, ScenarioRunner } from "@boxman/engine/kit";
import { companyProblems } from "../compile/company.ts";
import { compilePack } from "../compile/compile.ts";
import { lineOfField } from "../compile/rows.ts";
import type { CompiledPack } from "../compiled.ts";
import { loadSandboxed } from "../load.ts";
import type { PackProblem } from "../problem.ts";
import { SandboxError } from "../sandbox/errors.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { normaliseSource, type PackSource, pathsOf } from "../source/source.ts";
import type { Share } from "./explore.ts";
import { type Locator, probePack } from "./probe.ts";
import { type CheckReport, reportOf } from "./report.ts";
import { typeProblems } from "./types.ts";
import { weightProblems } from "./weight.ts";

export interface CheckOptions {
  /** The packs that it will be played with, its dependencies among them. One of the same name is replaced. */
  readonly beside?: readonly CompiledPack[];
  /** Each gives numbers that its hooks are tried with. By default, the knobs' own. */
  readonly profiles?: readonly Profile[];
  /** The files to type-check, probe and play. By default, all. The whole pack is compiled in any case. */
  readonly only?: readonly string[];
  /** The first share also has all that is not a probe. By default, there is just one. */
  readonly share?: Share;
}

/** The one validator: manifest, bundle, loading and rows; then dependencies, types, seams and scenarios. */
export async function checkPack(
  given: PackSource,
  { kits, beside = [], profiles, only, share }: CheckOptions & { kits: readonly GameKit[] },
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

  const place: Locator = (product, { error, trial }) => {
    const file = pack.files[product] as string;
    const thrownAt = error instanceof SandboxError ? locate(error.trace) : undefined;
    return thrownAt ?? { file, line: lineOfField(source[file] ?? "", trial.probe.hook) };
  };
  const products = chosen(/\.ts$/).flatMap((file) => productIn.get(file) ?? []);
  const probed = probePack(pack, { kits, profiles, products, share }, place);
  if (share && share.index > 0) return reportOf(probed, pack);
  const types = typeProblems(source, chosen(/\.ts$/));
  const scenarios = playScenarios(
    kits,
    joinCatalogs([...others.map((other) => loadSandboxed(other)), loadSandboxed(pack, new Sandbox(pack.bundle))]),
    pack,
    chosen(/^scenarios\/.+\.jsonl$/).map((name) => ({ name, text: source[name] as string })),
  );
  const problems = [
    ...companyProblems(source, pack, others),
    ...weightProblems(pack),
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
