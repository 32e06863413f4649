import type { CompiledPack } from "../compiled.ts";
import { orderPacks } from "../order.ts";
import { type PackProblem, problemIn } from "../problem.ts";
import { MANIFEST_FILE, type PackSource } from "../source/source.ts";
import { lineOfField } from "./rows.ts";

/** Why a pack cannot be played beside some others, where it takes the place of any of its own name. */
export function companyProblems(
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
