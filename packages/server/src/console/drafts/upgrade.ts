import { audit } from "../../accounts/audit.ts";
import type { Core } from "../../core.ts";
import { isClash } from "../../database/store.ts";
import { fieldPath } from "../editing/index.ts";
import { digest } from "../editions.ts";

/** Offers, as a draft, the built-in packs of this build that the live release lacks. Each build does so once. */
export async function offerUpgrade({ db, builtIn, releases }: Core): Promise<void> {
  const hashes = builtIn.packs.map(({ hash }) => hash);
  const live = await releases.live();
  const changed = builtIn.packs.filter(({ hash }) => !live.packs.some((pack) => pack.hash === hash));
  const id = `upgrade-${digest(hashes).slice(0, 16)}`;
  if (changed.length === 0 || (await db.draft.count({ where: { id } })) > 0) return;
  // A pack that a designer has taken out, or rolled back, has been offered already.
  const published = changed.map(({ hash }) => ({ release: { bundles: { contains: hash } } }));
  const counts = await Promise.all(published.map((where) => db.publication.count({ where })));
  const news = changed.filter((_, index) => counts[index] === 0);
  if (news.length === 0) return;
  const name = "Built-in packs from the upgrade";
  const fields = news.map(({ manifest, hash }) => ({
    path: fieldPath.pack(manifest.name),
    value: JSON.stringify(hash),
  }));
  await db
    .$transaction(async (tx) => {
      await tx.draft.create({ data: { id, name, baseId: live.id, fields: { create: fields } } });
      await audit(tx, null, "draft.create", name, { draft: id });
    })
    .catch((error) => {
      // Another process that started at the same time has made it.
      if (!isClash(error)) throw error;
    });
}
