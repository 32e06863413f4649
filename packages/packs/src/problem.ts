import { BoxmanError, type JsonObject } from "@boxman/engine";

/** Something wrong with a pack, and where. */
export interface PackProblem {
  readonly code: string;
  /** The full id of the product or rule that it concerns, if it concerns one. */
  readonly product: string | null;
  readonly message: string;
  /** A path inside the pack. */
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  readonly column?: number;
  readonly hook?: string;
  /** The smallest failing call: its `input`, `knobs`, `memory`, `draws` and the rest of its `context`. */
  readonly input?: JsonObject;
  /** That call as a scenario, where a table can be brought to make it. */
  readonly scenario?: JsonObject;
}

/** A `BoxmanError` as a problem of some file. Any other error is a bug, and is thrown again. */
export function problemIn(file: string, error: unknown, product: string | null = null): PackProblem {
  if (!(error instanceof BoxmanError)) throw error;
  return { code: error.code, product, message: error.message, file, line: 1 };
}

export function describeProblem({ file, line, code, message }: PackProblem): string {
  return `${file}:${line} ${code}: ${message}`;
}
