import { BoxmanError, didYouMean } from "@boxman/engine";
import type { Core } from "../core.ts";
import { slices } from "./slices.ts";

/** A product, a boss or a house rule that the emergency stop can bench. */
export interface Benchable {
  readonly id: string;
  readonly name: string;
  readonly game: string;
  readonly kind: "product" | "rule";
}

/** Lists what is in play: the rows of the live and staged releases, and of every release that an open live or trial table is on. */
export async function listBenchable({ db, releases, groups }: Core): Promise<Benchable[]> {
  const open = await db.room.groupBy({ by: ["releaseId"], where: { kind: { in: ["live", "trial"] }, closedAt: null } });
  const hashes = new Set<string>();
  for await (const slice of slices(
    [...(await groups.inPlay()).map(({ id }) => id), ...open.map(({ releaseId }) => releaseId)],
    10,
  )) {
    for (const id of slice) {
      const { bundles } = await db.release.findUniqueOrThrow({ where: { id }, select: { bundles: true } });
      for (const hash of JSON.parse(bundles) as string[]) hashes.add(hash);
    }
  }
  const found = new Map<string, Benchable>();
  for await (const [hash = ""] of slices(hashes, 1)) {
    const { products, rules } = await releases.pack(hash);
    for (const row of [...products, ...rules]) {
      const { id, name, game } = row;
      if (!found.has(id)) found.set(id, { id, name, game, kind: "kind" in row ? "product" : "rule" });
    }
  }
  return [...found.values()];
}

/** Throws unless an id is in play, or is in a published pack, with which anyone could open a trial table. */
export async function assertBenchable(core: Core, id: string): Promise<void> {
  const inPlay = (await listBenchable(core)).map((row) => row.id);
  if (inPlay.includes(id)) return;
  const where = { packName: id.split("/")[0] };
  for await (const [version] of slices(
    await core.db.packVersion.findMany({ where, select: { bundleHash: true } }),
    1,
  )) {
    if (version && Object.hasOwn((await core.releases.pack(version.bundleHash)).files, id)) return;
  }
  const message = `Nothing was benched, because no table can have ${JSON.stringify(id)}.${didYouMean(id, inPlay)}`;
  throw new BoxmanError("NO_SUCH_PRODUCT", message);
}
