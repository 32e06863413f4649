import { setImmediate } from "node:timers/promises";
import { BoxmanError } from "@boxman/engine";
import { type CompiledPack, latestVersion, type Manifest, newestFirst, packNameSchema } from "@boxman/packs";
import { z } from "zod";
import { hasRole, type User } from "../accounts/roles.ts";
import type { Core } from "../core.ts";
import type { Database, Prisma } from "../database/store.ts";

export const versionSchema = z.object({ name: packNameSchema, version: z.string().regex(/^[\w.-]{1,64}$/) });
export type VersionName = z.output<typeof versionSchema>;

/** Names a pack, and perhaps one of its versions. */
export const packSchema = versionSchema.partial({ version: true });

/** These query options read a version with its owner, and without its large columns. */
export const LISTED = {
  omit: { archive: true, searchText: true, report: true },
  include: { pack: { select: { owner: { select: { id: true, name: true, bannedAt: true } } } } },
} as const;
export type ListedVersion = Prisma.PackVersionGetPayload<typeof LISTED>;

/** This filter matches the versions that are not withdrawn. It must agree with `isWithdrawn`. */
export const NOT_WITHDRAWN = {
  yankedAt: null,
  review: { not: "rejected" },
  pack: { owner: { bannedAt: null } },
} as const;

/** A withdrawn version is served only to its owner and to staff, and cannot be tried or depended on. */
export function isWithdrawn({ yankedAt, review, pack }: ListedVersion): boolean {
  return yankedAt !== null || review === "rejected" || pack.owner.bannedAt !== null;
}

/** Says whether a user may yank a version, and read it once it is withdrawn. */
export function mayManage(user: User | null, { pack }: ListedVersion): boolean {
  return hasRole(user, "designer") || user?.id === pack.owner.id;
}

/** Returns the hash of every bundle that a published or staged release has held. */
export async function bundlesEverLive(db: Database): Promise<Set<string>> {
  const staged = await db.launch.findMany({ where: { stagedAt: { not: null } }, select: { releaseId: true } });
  const releases = await db.release.findMany({
    where: { OR: [{ publications: { some: {} } }, { id: { in: staged.map(({ releaseId }) => releaseId) } }] },
    select: { bundles: true },
  });
  return new Set(releases.flatMap(({ bundles }) => JSON.parse(bundles) as string[]));
}

/** Finds out who is asking. It is called only when the answer matters, since it reads the database. */
export type Identify = () => Promise<User | null>;

interface Choosing {
  /** If true, only versions that have passed review are chosen. */
  readonly approved?: boolean;
}

export function noSuchPack(name: string, version = ""): BoxmanError {
  return new BoxmanError("NO_SUCH_PACK", `The registry has no pack ${`${name} ${version}`.trim()}.`);
}

function withdrawn({ packName, version, yankedAt }: ListedVersion): BoxmanError {
  return yankedAt
    ? new BoxmanError("PACK_YANKED", `${packName} ${version} has been yanked.`)
    : new BoxmanError("PACK_WITHDRAWN", `${packName} ${version} has been withdrawn by this server's staff.`);
}

/** Finds published versions, and the versions that they need. */
export class Versions {
  private readonly core: Core;

  constructor(core: Core) {
    this.core = core;
  }

  /** Returns every version of a pack, withdrawn or not, newest first. */
  async of(name: string): Promise<ListedVersion[]> {
    return newestFirst(await this.core.db.packVersion.findMany({ where: { packName: name }, ...LISTED }));
  }

  async get({ name, version }: VersionName): Promise<ListedVersion> {
    const where = { packName_version: { packName: name, version } };
    const found = await this.core.db.packVersion.findUnique({ where, ...LISTED });
    if (!found) throw noSuchPack(name, version);
    return found;
  }

  /** Returns a version if the caller may read it. To anyone else, a withdrawn version does not exist. */
  async readable(named: VersionName, identify: Identify): Promise<ListedVersion> {
    const found = await this.get(named);
    if (!isWithdrawn(found) || mayManage(await identify(), found)) return found;
    throw noSuchPack(named.name, named.version);
  }

  /**
   * Throws if a release holds a withdrawn version that the caller may not read. A table's record holds its packs' code,
   * and a preview shows their cards. A version that has been live is exempt: the records of public tables cannot be
   * verified without it.
   */
  async assertReleaseReadable(packs: readonly CompiledPack[], identify: Identify): Promise<void> {
    const { db } = this.core;
    const named = packs.map(({ hash, manifest }) => ({
      packName: manifest.name,
      version: manifest.version,
      bundleHash: hash,
    }));
    for (const row of await db.packVersion.findMany({ where: { OR: named }, ...LISTED })) {
      if (!isWithdrawn(row)) continue;
      if (!(await bundlesEverLive(db)).has(row.bundleHash) && !mayManage(await identify(), row)) throw withdrawn(row);
    }
  }

  /** Returns the dependencies of a version that are not `present`, and then the version. Throws if it is withdrawn. */
  async playable(named: VersionName, present: readonly CompiledPack[], choosing?: Choosing): Promise<CompiledPack[]> {
    const row = await this.get(named);
    if (isWithdrawn(row)) throw withdrawn(row);
    const pack = await this.core.releases.pack(row.bundleHash);
    return [...(await this.dependenciesOf(pack.manifest, present, choosing)), pack];
  }

  /**
   * Chooses a version of each pack that a manifest needs, directly or not: the latest one in range that is not
   * withdrawn. A pack is skipped if a version in range is already `present`. Where two packs ask for different ranges,
   * the one nearest to the manifest decides, and `orderPacks` later says whether they all go together.
   */
  async dependenciesOf(
    manifest: Manifest,
    present: readonly CompiledPack[],
    { approved }: Choosing = {},
  ): Promise<CompiledPack[]> {
    const seen = new Set([manifest.name]);
    const found: CompiledPack[] = [];
    const wanted = Object.entries(manifest.dependencies);
    for (const [name, range] of wanted) {
      if (seen.has(name)) continue;
      seen.add(name);
      const held = present.map((pack) => pack.manifest).filter((each) => each.name === name);
      if (latestVersion(held, range)) continue;
      const available = (await this.of(name)).filter(
        (row) => !isWithdrawn(row) && (!approved || row.review === "approved"),
      );
      const chosen = latestVersion(available, range);
      if (!chosen) continue;
      // Reading a large pack from SQLite blocks, so let other requests in between packs.
      await setImmediate();
      const pack = await this.core.releases.pack(chosen.bundleHash);
      found.push(pack);
      wanted.push(...Object.entries(pack.manifest.dependencies));
    }
    return found;
  }
}
