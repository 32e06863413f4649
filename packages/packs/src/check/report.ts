import type { CompiledPack } from "../compiled.ts";
import type { PackProblem } from "../problem.ts";

const MOST_PROBLEMS = 100;

export interface CheckReport {
  readonly ok: boolean;
  readonly problems: readonly PackProblem[];
  /** These do not fail the check. */
  readonly warnings: readonly PackProblem[];
  /** This is present whenever the source compiled, even if it has other problems. */
  readonly pack?: CompiledPack;
  /** This many of its scenarios passed. */
  readonly scenarios: number;
}

export function reportOf(
  found: readonly PackProblem[],
  pack?: CompiledPack,
  scenarios = 0,
  warnings: readonly PackProblem[] = [],
): CheckReport {
  const problems = withoutRepeats(found).slice(0, MOST_PROBLEMS);
  return { ok: problems.length === 0, problems, warnings, ...(pack && { pack }), scenarios };
}

/** Drops a type-check or scenario problem if a probe has already reported the same fault in the same product. */
function withoutRepeats(problems: readonly PackProblem[]): PackProblem[] {
  const probed = problems.filter(({ hook }) => hook !== undefined);
  return problems.filter(
    (problem) =>
      problem.hook !== undefined ||
      !probed.some(
        ({ product, code, file, line }) =>
          product === problem.product && code === problem.code && (file !== problem.file || line === problem.line),
      ),
  );
}
