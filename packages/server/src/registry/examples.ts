import { readArchive } from "@boxman/packs/archive";
import { type Database, isClash } from "../database/store.ts";
import { refusalFor } from "../refusals.ts";
import type { ExamplePack } from "./example-pack.ts";
import type { Publisher } from "./publisher.ts";

/**
 * This user owns the examples. Nobody can sign in as it, and as a guest it cannot be given a role or a password. Its
 * account has no credentials, and is there so that the user is not removed as an abandoned guest.
 */
const OWNER = { id: "boxman-examples", name: "Boxman", email: "examples@boxman.invalid", role: "guest" } as const;
const ACCOUNT = { id: OWNER.id, accountId: OWNER.id, providerId: "none" };

/** Publishes each example that the registry lacks. A name that a user already owns stays theirs. */
export async function seedExamples(
  db: Database,
  publisher: Publisher,
  examples: readonly ExamplePack[],
): Promise<void> {
  for (const { pack, archive, scenarios } of examples) {
    const { name, version } = pack.manifest;
    const settled = { name, OR: [{ ownerId: { not: OWNER.id } }, { versions: { some: { version } } }] };
    if ((await db.pack.count({ where: settled })) > 0) continue;
    const report = JSON.stringify({ problems: [], scenarios });
    await db.user
      .upsert({ where: { id: OWNER.id }, create: { ...OWNER, accounts: { create: ACCOUNT } }, update: {} })
      .catch(unlessRaced);
    const bytes = Buffer.from(archive, "base64");
    await publisher
      .store(OWNER, pack, { source: readArchive(bytes), archive: bytes }, report, "approved")
      .catch(unlessRaced);
  }
}

/** Another process may start at the same moment and store the same rows first. */
function unlessRaced(error: unknown): void {
  if (!isClash(error) && !["VERSION_EXISTS", "NAME_TAKEN"].includes(refusalFor(error).code)) throw error;
}
