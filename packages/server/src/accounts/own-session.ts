import { BoxmanError } from "@boxman/engine";
import { verifyPassword } from "better-auth/crypto";
import type { Database, Rows } from "../database/store.ts";
import type { Caller } from "./caller.ts";
import { PASSWORD_LENGTH } from "./people.ts";
import { requireRole } from "./roles.ts";

const RECENT_MINUTES = 10;

export interface OwnSession extends Rows.Session {
  /** The account as it is stored, with its ways of signing in. */
  readonly user: Rows.User & { readonly accounts: readonly Rows.Account[] };
}

/** Returns the session of a request, and refuses an API key, which may not look into an account or change it. */
export async function ownSession({ db, identify }: Caller & { readonly db: Database }): Promise<OwnSession> {
  const { credential } = requireRole(await identify(), "guest");
  const include = { user: { include: { accounts: true } } };
  const session = await db.session.findUnique({ where: { id: credential }, include });
  if (session) return session;
  throw new BoxmanError("FORBIDDEN", "An API key cannot do that. Sign in instead.");
}

export function passwordHashOf({ user }: OwnSession): string | undefined {
  return user.accounts.find(({ providerId }) => providerId === "credential")?.password ?? undefined;
}

/**
 * Throws unless the account's owner is the one asking, rather than someone who found it signed in. They give their
 * password or, if they have none, must have signed in just now. A guest has no way to show it.
 */
export async function requireOwner(session: OwnSession, password = ""): Promise<void> {
  const hash = passwordHashOf(session);
  if (hash !== undefined) {
    if (password.length <= PASSWORD_LENGTH.max && (await verifyPassword({ hash, password }))) return;
    throw new BoxmanError("INVALID_PASSWORD", "That is not this account’s password.");
  }
  if (session.user.role === "guest" || Date.now() - session.createdAt.getTime() < RECENT_MINUTES * 60_000) return;
  throw new BoxmanError("SIGN_IN_AGAIN", `Sign out and in again, and then do this within ${RECENT_MINUTES} minutes.`);
}
