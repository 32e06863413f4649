import { BoxmanError } from "@boxman/engine";
import { type CompiledPack, describeProblem, type Manifest, readManifest } from "@boxman/packs";
import type { Checker, Repacked } from "@boxman/packs/checker";
import { audit } from "../accounts/audit.ts";
import type { User } from "../accounts/roles.ts";
import { isReservedPack } from "../console/editing/index.ts";
import type { Core } from "../core.ts";
import { isClash, type Rows, type Transaction } from "../database/store.ts";
import { insertBundle, storePictures } from "../releases/bundles.ts";
import { searchWords } from "./gallery.ts";
import { mayManage, noSuchPack, type VersionName, type Versions } from "./versions.ts";

const MOST_PACKS_EACH = 50;
const MOST_VERSIONS = 500;
/** Every search reads this text for every version. It has room for about 5,000 different words. */
const LONGEST_SEARCH_TEXT = 32_000;

export interface Published extends VersionName {
  readonly hash: string;
  readonly url: string;
}

/** Adds versions to the registry, and yanks them. A version is never changed or removed. */
export class Publisher {
  private readonly core: Core;
  private readonly versions: Versions;
  private readonly checker: Checker;
  /**
   * Holds the users who have a pack being checked. Each may have only one, so nobody can fill the validator's queue.
   */
  private readonly busy = new Set<string>();

  constructor(core: Core, versions: Versions, checker: Checker) {
    this.core = core;
    this.versions = versions;
    this.checker = checker;
  }

  async publish(user: User, archive: Uint8Array): Promise<Published> {
    if (this.busy.has(user.id)) throw new BoxmanError("TOO_MANY_CHECKS", "Your last pack is still being checked.");
    this.busy.add(user.id);
    try {
      return await this.admit(user, await this.checker.repack(archive));
    } finally {
      this.busy.delete(user.id);
    }
  }

  /** Withdraws one version for good, or every version if none is named. Releases and tables that hold one play on. */
  async yank(user: User, { name, version }: { name: string; version?: string }): Promise<void> {
    const rows = (await this.versions.of(name)).filter((row) => version === undefined || row.version === version);
    const [first] = rows;
    if (!first) throw noSuchPack(name, version);
    if (!mayManage(user, first)) {
      throw new BoxmanError("NOT_YOUR_PACK", `Only the owner of ${name}, or a designer, can yank it.`);
    }
    await this.core.db.$transaction(async (tx) => {
      const where = { packName: name, version, yankedAt: null };
      const { count } = await tx.packVersion.updateMany({ where, data: { yankedAt: new Date() } });
      if (count > 0) await audit(tx, user.id, "pack.yank", `${name} ${version ?? "(every version)"}`);
    });
  }

  private async admit(user: User, upload: Repacked): Promise<Published> {
    const { db, builtIn, site } = this.core;
    const { source } = upload;
    const manifest = readManifest(source);
    const { name, version } = manifest;
    await this.assertMayPublish(db, user, manifest);
    const beside = [...builtIn.packs, ...(await this.versions.dependenciesOf(manifest, builtIn.packs))];
    const { ok, pack, problems, scenarios } = await this.checker.check(source, { beside, bases: builtIn.profiles });
    if (!ok || !pack) {
      const lines = [`${name} ${version} did not pass the check:`, ...problems.map(describeProblem)];
      throw new BoxmanError("INVALID_PACK", lines.join("\n"));
    }
    const store = (): Promise<void> => this.store(user, pack, upload, JSON.stringify({ problems, scenarios }));
    // Two people can both get this far with the same new name. On the retry, the second is told that it is taken.
    await store().catch((error) => (isClash(error) ? store() : Promise.reject(error)));
    return { name, version, hash: pack.hash, url: `${site.url}/packs/${name}?version=${version}` };
  }

  /** Stores a version that has passed the check. */
  async store(
    user: Pick<User, "id">,
    pack: CompiledPack,
    upload: Repacked,
    report: string,
    review?: Rows.Review,
  ): Promise<void> {
    const { manifest, hash, products, rules } = pack;
    const { name, version, game, description } = manifest;
    const rows = [...products, ...rules].flatMap((row) => [row.name, row.text]);
    const tags = products.flatMap(({ synergyTags }) => synergyTags);
    const searchText = searchWords([name, description, ...rows, ...tags].join(" "))
      .join(" ")
      .slice(0, LONGEST_SEARCH_TEXT);
    const archive = new Uint8Array(upload.archive);
    await storePictures(this.core.db, pack, upload.source);
    await this.core.db.$transaction(async (tx) => {
      const owned = await this.assertMayPublish(tx, user, manifest);
      if (!owned) await tx.pack.create({ data: { name, ownerId: user.id } });
      // The archive already holds the source. A second copy as JSON could be 48 MB, and writing it would stall every table.
      await insertBundle(tx, pack, {});
      await tx.packVersion.create({
        data: { packName: name, version, bundleHash: hash, game, description, searchText, report, review, archive },
        select: { version: true },
      });
      await audit(tx, user.id, "pack.publish", `${name} ${version}`, { hash });
    });
  }

  /** Throws unless the user may publish this version. Returns true if the user already owns the pack's name. */
  private async assertMayPublish(
    tx: Transaction,
    user: Pick<User, "id">,
    { name, version }: Manifest,
  ): Promise<boolean> {
    if (isReservedPack(name, this.core.builtIn.packs)) {
      throw new BoxmanError("NAME_TAKEN", `The name ${name} is reserved. Choose another in pack.json.`);
    }
    const pack = await tx.pack.findUnique({ where: { name }, include: { versions: { select: { version: true } } } });
    if (!pack) {
      if ((await tx.pack.count({ where: { ownerId: user.id } })) < MOST_PACKS_EACH) return false;
      throw new BoxmanError("TOO_MANY_PACKS", `An account may own ${MOST_PACKS_EACH} packs.`);
    }
    if (pack.ownerId !== user.id) {
      throw new BoxmanError("NAME_TAKEN", `The name ${name} belongs to someone else. Choose another in pack.json.`);
    }
    if (pack.versions.some((each) => each.version === version)) {
      throw new BoxmanError("VERSION_EXISTS", `${name} ${version} is published, and cannot change. Raise the version.`);
    }
    if (pack.versions.length < MOST_VERSIONS) return true;
    throw new BoxmanError("TOO_MANY_VERSIONS", `A pack may have ${MOST_VERSIONS} versions.`);
  }
}
