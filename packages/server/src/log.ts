import { type Logger, pino } from "pino";

export type { Logger };

/** JSON lines on standard error. */
export function createLog(level: string): Logger {
  return pino({ level, serializers: { err: describeError } }, pino.destination({ fd: 2, sync: true }));
}

/** A database's errors carry the rows concerned, seeds and all, in their other fields. So only these are logged. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause } = error;
  const code = "code" in error ? error.code : undefined;
  return { name, message, stack, code, cause: cause instanceof Error ? cause.message : undefined };
}
