import type { GameKit } from "@boxman/engine/kit";
import { type CompiledPack, MANIFEST_FILE, type PackProblem, type PackSource } from "@boxman/packs";
import { compilePack } from "@boxman/packs/compile";
import { type BenchRequest, type BenchResult, runBench } from "./bench.ts";

/** What could be compiled of a source, and why the rest could not. */
export interface Salvage {
  readonly pack: CompiledPack | null;
  readonly source: PackSource;
  readonly problems: readonly PackProblem[];
}

export interface WorkshopTasks {
  salvage(source: PackSource): Promise<Salvage>;
  bench(request: BenchRequest): BenchResult;
}

/** The work of the console's thread. Both tasks run code that a designer typed. */
export function workshopTasks(kits: readonly GameKit[], builtIn: readonly CompiledPack[]): WorkshopTasks {
  const games = kits.map((kit) => kit.game);

  // A file that is half typed must not take the pack's other products out of the catalog.
  const salvage = async (source: PackSource, problems: readonly PackProblem[]): Promise<Salvage> => {
    const compiled = await compilePack(source, games);
    if (compiled.ok) return { pack: compiled.pack, source, problems };
    const all = [...problems, ...compiled.problems];
    const sound = Object.entries(source).filter(([path]) => !compiled.problems.some(({ file }) => file === path));
    if (sound.length === Object.keys(source).length || !sound.some(([path]) => path === MANIFEST_FILE)) {
      return { pack: null, source, problems: all };
    }
    return salvage(Object.fromEntries(sound), all);
  };

  return { salvage: (source) => salvage(source, []), bench: (request) => runBench(kits, builtIn, request) };
}
