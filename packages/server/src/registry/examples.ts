import { readArchive } from "@boxman/packs/archive";
import { storeStandIn } from "../accounts/stand-ins.ts";
import { type Database, isClash } from "../database/store.ts";
import { refusalFor } from "../refusals.ts";
import type { ExamplePack } from "./example-pack.ts";
import type { Publisher } from "./publisher.ts";

/** This stand-in owns the examples. */
const OWNER = { id: "boxman-examples", name: "Boxman", email: "examples@boxman.invalid" };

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
    await storeStandIn(db, OWNER.id, OWNER.name, OWNER.email);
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
