import { BoxmanError } from "@boxman/engine";
import { type CompiledPack, latestVersion, type Manifest, newestFirst, packNameSchema } from "@boxman/packs";
import { z } from "zod";
import type { Core } from "../core.ts";
import type { Rows } from "../database/store.ts";

export const versionSchema = z.object({ name: packNameSchema, version: z.string().regex(/^[\w.-]{1,64}$/) });
export type VersionName = z.output<typeof versionSchema>;

/** All of a version but what is large. */
export const LISTED = { archive: true, searchText: true, report: true } as const;
export type ListedVersion = Omit<Rows.PackVersion, keyof typeof LISTED>;

interface Choosing {
  /** Only versions that have passed review will do. */
  readonly approved?: boolean;
}

export function noSuchPack(name: string, version = ""): BoxmanError {
  return new BoxmanError("NO_SUCH_PACK", `The registry has no pack ${`${name} ${version}`.trim()}.`);
}

/** Finds published versions, and the versions that they need. */
export class Versions {
  private readonly core: Core;

  constructor(core: Core) {
    this.core = core;
  }

  /** Newest first, the yanked among them. */
  async of(name: string): Promise<ListedVersion[]> {
    return newestFirst(await this.core.db.packVersion.findMany({ where: { packName: name }, omit: LISTED }));
  }

  async get({ name, version }: VersionName): Promise<ListedVersion> {
    const where = { packName_version: { packName: name, version } };
    const found = await this.core.db.packVersion.findUnique({ where, omit: LISTED });
    if (!found) throw noSuchPack(name, version);
    return found;
  }

  /** A version that may be put on a new table, after whatever it needs that is not `present`. */
  async playable(named: VersionName, present: readonly CompiledPack[], choosing?: Choosing): Promise<CompiledPack[]> {
    const { yankedAt, bundleHash } = await this.get(named);
    if (yankedAt) throw new BoxmanError("PACK_YANKED", `${named.name} ${named.version} has been yanked.`);
    const pack = await this.core.releases.pack(bundleHash);
    return [...(await this.dependenciesOf(pack.manifest, present, choosing)), pack];
  }

  /**
   * For each pack that is needed, directly or not, and not `present` in the range of the nearest pack to ask for it:
   * its latest version in that range that is not yanked. `orderPacks` then says whether they all go together.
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
        ({ yankedAt, review }) => !yankedAt && (!approved || review === "approved"),
      );
      const chosen = latestVersion(available, range);
      if (!chosen) continue;
      const pack = await this.core.releases.pack(chosen.bundleHash);
      found.push(pack);
      wanted.push(...Object.entries(pack.manifest.dependencies));
    }
    return found;
  }
}
