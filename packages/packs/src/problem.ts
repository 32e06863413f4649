import { BoxmanError, type JsonObject } from "@boxman/engine";

/** Describes something that is wrong with a pack, and where it is. */
export interface PackProblem {
  readonly code: string;
  /** This is the full id of the product or rule concerned, if there is one. */
  readonly product: string | null;
  readonly message: string;
  /** The path is relative to the pack's folder. */
  readonly file: string;
  /** Lines are counted from 1. */
  readonly line: number;
  readonly column?: number;
  readonly hook?: string;
  /** Describes the smallest failing call: its `input`, `knobs`, `memory`, `draws` and the rest of its `context`. */
  readonly input?: JsonObject;
  /** This scenario reproduces that call. It is left out if no simple scenario does. */
  readonly scenario?: JsonObject;
}

/** An error in one of a pack's files, where the code that catches it does not know which. */
export class FileError extends BoxmanError {
  readonly file: string;

  constructor(code: string, file: string, message: string) {
    super(code, message);
    this.file = file;
  }
}

/** Describes something in a file that its author should know of, but that does not fail the check. */
export function warning(code: string, file: string, message: string): PackProblem {
  return { code, product: null, message, file, line: 1 };
}

/** Turns a `BoxmanError` into a problem in a file. Any other error is a bug, so it is thrown again. */
export function problemIn(file: string, error: unknown, product: string | null = null): PackProblem {
  if (!(error instanceof BoxmanError)) throw error;
  return {
    code: error.code,
    product,
    message: error.message,
    file: error instanceof FileError ? error.file : file,
    line: 1,
  };
}

export function describeProblem({ file, line, code, message }: PackProblem): string {
  return `${file}:${line} ${code}: ${message}`;
}
