import type { CompiledPack } from "../compiled.ts";
import { orderPacks } from "../order.ts";
import { type PackProblem, problemIn } from "../problem.ts";
import { MANIFEST_FILE } from "../source/layout.ts";
import type { PackSource } from "../source/source.ts";
import { lineOfField } from "./rows.ts";

/** Reports why a pack cannot be played with some others. It replaces any of them that has its own name. */
export function compatibilityProblems(
  source: PackSource,
  pack: CompiledPack,
  beside: readonly CompiledPack[],
): PackProblem[] {
  try {
    orderPacks([pack, ...beside.filter(({ manifest }) => manifest.name !== pack.manifest.name)]);
    return [];
  } catch (error) {
    const problem = problemIn(MANIFEST_FILE, error);
    const field = problem.code === "PACK_CONFLICT" ? "conflicts" : "dependencies";
    return [{ ...problem, line: lineOfField(source[MANIFEST_FILE] ?? "", field) }];
  }
}
