import { type Database, isClash } from "../database/store.ts";

/**
 * Stores a user who only owns packs, unless it exists. Nobody can sign in as it, and as a guest it cannot be given a role
 * or a password. Its account has no credentials, and is there so that the user is not removed as an abandoned guest.
 */
export async function storeStandIn(
  db: Database,
  id: string,
  name: string,
  email = `${id}@boxman.invalid`,
): Promise<void> {
  const accounts = { create: { id, accountId: id, providerId: "none" } };
  await db.user
    .upsert({ where: { id }, create: { id, name, email, role: "guest", accounts }, update: {} })
    .catch((error) => {
      // Another process may store it at the same moment.
      if (!isClash(error)) throw error;
    });
}
