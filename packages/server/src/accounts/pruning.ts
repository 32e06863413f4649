import type { Database, Prisma } from "../database/store.ts";
import type { Prune } from "../pruner.ts";
import type { Journal } from "../rooms/journal.ts";
import { deletedTablePruner } from "./deletion.ts";

/** better-auth writes a new user, their password and their session separately. This is ample time for all three. */
const SIGN_UP_MS = 30_000;

/** Matches the users who have no way to sign in, have never sat at a table, have no report waiting and are not banned. */
function unreachable(): Prisma.UserWhereInput {
  return {
    createdAt: { lt: new Date(Date.now() - SIGN_UP_MS) },
    bannedAt: null,
    accounts: { none: {} },
    sessions: { none: {} },
    members: { none: {} },
    reports: { none: {} },
  };
}

/**
 * Frees an email address that a failed sign-up left taken. A sign-up is not one transaction, so it can store the user
 * and then fail to store the password.
 */
export async function releaseAddress(db: Database, email: string): Promise<void> {
  await db.user.deleteMany({ where: { email, ...unreachable() } });
}

/** Removes expired sessions. better-auth would do so only if their cookies were sent, and browsers drop those first. */
export const pruneSessions: Prune = async (db, take) => {
  const expired = { expiresAt: { lt: new Date() } };
  const sessions = await db.session.findMany({
    where: expired,
    orderBy: { expiresAt: "asc" },
    take,
    select: { id: true },
  });
  if (sessions.length > 0)
    await db.session.deleteMany({ where: { id: { in: sessions.map(({ id }) => id) }, ...expired } });
  return sessions.length;
};

/** Removes the links, codes and sign-ins under way that have expired. */
export const pruneVerifications: Prune = async (db, take) => {
  const rows = await db.verification.findMany({ where: { expiresAt: { lt: new Date() } }, take, select: { id: true } });
  if (rows.length > 0) await db.verification.deleteMany({ where: { id: { in: rows.map(({ id }) => id) } } });
  return rows.length;
};

/**
 * Removes the guests who never sat at a table and have no session left, whether it expired or they signed out. No index
 * can find them, so each batch looks at the next few users, and a round ends after the last.
 */
export function guestPruner(): Prune {
  let after = "";
  return async (db, take) => {
    const users = await db.user.findMany({
      where: { id: { gt: after } },
      orderBy: { id: "asc" },
      take,
      select: { id: true, role: true },
    });
    after = users.at(-1)?.id ?? "";
    const guests = users.filter(({ role }) => role === "guest").map(({ id }) => id);
    if (guests.length > 0) await db.user.deleteMany({ where: { id: { in: guests }, ...unreachable() } });
    return users.length;
  };
}

export function accountPrunes({ journal }: { readonly journal: Journal }): Prune[] {
  return [pruneSessions, pruneVerifications, guestPruner(), deletedTablePruner(journal)];
}
