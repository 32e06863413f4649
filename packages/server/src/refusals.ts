import { BoxmanError, describeIssues, isRecord, type Refusal } from "@boxman/engine";
import { ZodError } from "zod";

export interface HttpRefusal extends Refusal {
  readonly status: number;
  /** The seconds to wait before trying again. Every 429 has them. */
  readonly retryAfter?: number;
}

/** The refusal of a caller who has gone over a rate. */
export class RateExceeded extends BoxmanError {
  readonly seconds: number;

  constructor(waitMs: number) {
    const seconds = Math.max(1, Math.ceil(waitMs / 1000));
    const wait = seconds > 120 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} s`;
    super("TOO_MANY_REQUESTS", `Too many requests. Try again in ${wait}.`);
    this.seconds = seconds;
  }
}

/** Limits on how much goes on at once. Nobody knows when there will be room, so callers are told a fixed wait. */
const BUSY = /^TOO_MANY_(ACTIONS|CHECKS|SOCKETS|SUBSCRIPTIONS)$/;
const BUSY_SECONDS = 5;
/** Limits on how much a caller may keep. Only giving something up makes room, so the wait just slows a retrying client. */
const QUOTA = /^TOO_MANY_(TABLES|KEYS|PACKS|VERSIONS|DRAFTS)$/;
const QUOTA_SECONDS = 60;

/** A code's status, by the first pattern that fits it. Any other refusal is a 400. */
const STATUSES: readonly (readonly [RegExp, number])[] = [
  [/^(UNAUTHENTICATED|INVALID_TOKEN|SIGNED_OUT)$/, 401],
  [
    /^(FORBIDDEN.*|APPROVAL_REQUIRED|BANNED|SIGN_UPS_CLOSED|GUEST_PLAY_CLOSED|TABLE_SEALED|TABLE_LOCKED|MODE_LOCKED|REMOVED_FROM_TABLE|NOT_YOUR_.*|SPECTATOR_CANNOT_.*)$/,
    403,
  ],
  [/^(NOT_FOUND|NO_SUCH_.*)$/, 404],
  [/^METHOD_NOT_ALLOWED$/, 405],
  [/(_TAKEN|_EXISTS|CONFLICT|_REUSED|^TABLE_CLOSED|^TABLE_OPEN|^EVENT_.*)$/, 409],
  // Any count that is too high and is not a rate or a quota, such as a pack's files, is the size of the request itself.
  [/_TOO_LARGE$|^TOO_MANY_/, 413],
  [/^(MAIL_|PROVIDER_)?UNAVAILABLE$/, 503],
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
  if (error instanceof RateExceeded) return { status: 429, code, message, retryAfter: error.seconds };
  if (BUSY.test(code)) return { status: 429, code, message, retryAfter: BUSY_SECONDS };
  if (QUOTA.test(code)) return { status: 429, code, message, retryAfter: QUOTA_SECONDS };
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
