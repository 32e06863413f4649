import { randomBytes } from "node:crypto";
import type { Database } from "./store.ts";

/** Returns a random value that is made and stored the first time that any process asks for it. */
export async function storedSecret(db: Database, key: string): Promise<string> {
  const value = randomBytes(32).toString("base64url");
  // The update must not be empty, or Prisma would read and then write instead of using the database's atomic upsert.
  return (await db.setting.upsert({ where: { key }, create: { key, value }, update: { key } })).value;
}
