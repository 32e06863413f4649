import type { Database, Prisma } from "../database/store.ts";
import type { Prune } from "../pruner.ts";

/** Far longer than lies between better-auth's writes of a new user, their password and their session. */
const SIGN_UP_MS = 30_000;

/** Users whom nobody can sign in as, and of whom nothing is kept. */
function unreachable(): Prisma.UserWhereInput {
  return {
    createdAt: { lt: new Date(Date.now() - SIGN_UP_MS) },
    bannedAt: null,
    accounts: { none: {} },
    sessions: { none: {} },
    members: { none: {} },
  };
}

/** A sign-up is not one transaction, so one that failed half-way leaves its address taken by a user with no password. */
export async function releaseAddress(db: Database, email: string): Promise<void> {
  await db.user.deleteMany({ where: { email, ...unreachable() } });
}

/**
 * better-auth removes an expired session only if its cookie is sent, and a browser drops the cookie first. A guest who
 * never sat at a table goes with their session.
 */
export const pruneSessions: Prune = async (db, take) => {
  const expired = { expiresAt: { lt: new Date() } };
  const sessions = await db.session.findMany({
    where: expired,
    orderBy: { expiresAt: "asc" },
    take,
    select: { id: true, userId: true },
  });
  if (sessions.length === 0) return 0;
  await db.$transaction([
    db.session.deleteMany({ where: { id: { in: sessions.map(({ id }) => id) }, ...expired } }),
    db.user.deleteMany({
      where: { id: { in: sessions.map(({ userId }) => userId) }, role: "guest", ...unreachable() },
    }),
  ]);
  return sessions.length;
};
