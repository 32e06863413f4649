export const EXIT = { ok: 0, failed: 1, wrongUse: 2 } as const;

/** The command was used correctly but could not do its job. Any other error with a code counts as wrong use. */
export class Failure extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/**
 * Prints an error that has a code, as Boxman's and the file system's errors do, and returns the exit status. An error
 * without a code is a bug, so it is thrown again with its stack.
 */
export function explain(error: unknown, json: boolean): number {
  if (!(error instanceof Error && "code" in error && typeof error.code === "string")) throw error;
  if (json) console.log(JSON.stringify({ ok: false, code: error.code, message: error.message }));
  console.error(`boxman: ${error.message}`);
  return error instanceof Failure ? EXIT.failed : EXIT.wrongUse;
}
