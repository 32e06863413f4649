import { BoxmanError, describeIssues, isRecord, type Refusal } from "@boxman/engine";
import { ZodError } from "zod";

export interface HttpRefusal extends Refusal {
  readonly status: number;
}

/** A code's status, by the first pattern that fits it. Any other refusal is a 400. */
const STATUSES: readonly (readonly [RegExp, number])[] = [
  [/^(UNAUTHENTICATED|INVALID_TOKEN)$/, 401],
  [/^(FORBIDDEN.*|BANNED|NOT_YOUR_.*|SPECTATOR_CANNOT_.*)$/, 403],
  [/^(NOT_FOUND|NO_SUCH_.*)$/, 404],
  [/^METHOD_NOT_ALLOWED$/, 405],
  [/(_TAKEN|_EXISTS|CONFLICT|_REUSED|^TABLE_CLOSED|^TABLE_OPEN)$/, 409],
  [/_TOO_LARGE$/, 413],
  [/^TOO_MANY_/, 429],
  [/^UNAVAILABLE$/, 503],
];

/** The failures of a query that are the caller's doing. */
const PRISMA_REFUSALS: Readonly<Record<string, Refusal>> = {
  P2002: { code: "CONFLICT", message: "That already exists." },
  P2025: { code: "NOT_FOUND", message: "That does not exist." },
};

/** PostgreSQL's class for a value that it cannot hold, such as a NUL in text or an integer out of range. */
const DATA_EXCEPTION = /^22[0-9A-Z]{3}$/;
const UNSTORABLE: Refusal = {
  code: "INVALID_REQUEST",
  message: "That holds a character or a number that cannot be stored.",
};

const DATABASE_ERROR = /^(PrismaClient(Known|Unknown|Init)|DriverAdapter)/;
/** pg gives these no code or class, and Prisma passes them on as they are. */
const LOST_CONNECTION =
  /^(Connection terminated|Client .* not queryable|Query read timeout|timeout (expired|exceeded when trying to connect)|write EPIPE)/;

export function unavailable(cause?: unknown): BoxmanError {
  return new BoxmanError("UNAVAILABLE", "The server cannot use its database just now. Try again in a moment.", {
    cause,
  });
}

export function thrown({ code, message }: Refusal): BoxmanError {
  return new BoxmanError(code, message);
}

/** What a client is told of an error. Of a bug it is told nothing. */
export function refusalFor(error: unknown): HttpRefusal {
  const known = knownRefusal(error);
  if (!known) return { status: 500, code: "INTERNAL_ERROR", message: "Something went wrong on the server." };
  const { code, message } = known;
  return { status: STATUSES.find(([pattern]) => pattern.test(code))?.[1] ?? 400, code, message };
}

function knownRefusal(error: unknown): Refusal | undefined {
  if (error instanceof BoxmanError) return error;
  if (error instanceof ZodError) return { code: "INVALID_REQUEST", message: describeIssues(error) };
  if (!(error instanceof Error)) return undefined;
  if (!DATABASE_ERROR.test(error.name) && !LOST_CONNECTION.test(error.message)) return undefined;
  if (DATA_EXCEPTION.test(sqlStateOf(error))) return UNSTORABLE;
  return ("code" in error && PRISMA_REFUSALS[String(error.code)]) || unavailable();
}

function sqlStateOf(error: Error): string {
  const driver = "meta" in error && isRecord(error.meta) ? error.meta.driverAdapterError : error;
  return driver instanceof Error && isRecord(driver.cause) ? String(driver.cause.originalCode) : "";
}
