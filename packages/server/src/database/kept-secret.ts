import { randomBytes } from "node:crypto";
import type { Database } from "./store.ts";

/** A random value that is made the first time any process asks for it. */
export async function keptSecret(db: Database, key: string): Promise<string> {
  const value = randomBytes(32).toString("base64url");
  // An update that changes something is what makes Prisma use the database's own, atomic upsert.
  return (await db.setting.upsert({ where: { key }, create: { key, value }, update: { key } })).value;
}
