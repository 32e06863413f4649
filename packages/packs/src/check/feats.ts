import { featProblems, joinRows } from "@boxman/engine";
import { lineOfField } from "../compile/rows.ts";
import type { CompiledPack } from "../compiled.ts";
import type { PackProblem } from "../problem.ts";
import type { PackSource } from "../source/source.ts";

/** Checks what a pack's feats name, among the packs that it will be played with. */
export function checkFeats(source: PackSource, pack: CompiledPack, others: readonly CompiledPack[]): PackProblem[] {
  if (!pack.feats) return [];
  return featProblems(joinRows([...others, pack])).flatMap(({ feat, message }) => {
    const file = pack.files[feat];
    if (!file) return [];
    const line = lineOfField(source[file] ?? "", message.slice(0, message.indexOf(":")));
    return { code: "INVALID_FEAT", product: feat, message, file, line };
  });
}
