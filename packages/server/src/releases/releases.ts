import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import {
  BoxmanError,
  type Game,
  inheritedProfile,
  type Profile,
  type Profiles,
  parentProfile,
  profileKeys,
  resolveProfile,
  rowsOf,
} from "@boxman/engine";
import type { GameKit } from "@boxman/engine/kit";
import { type CompiledPack, loadPacks, orderPacks, PACK_ABI, type PackSource } from "@boxman/packs";
import { readArchive } from "@boxman/packs/archive";
import { LRUCache } from "lru-cache";
import { audit } from "../accounts/audit.ts";
import { newerData } from "../database/migrate.ts";
import { type Database, isClash, type Rows, type Transaction } from "../database/store.ts";
import { refusalFor } from "../refusals.ts";
import { insertBundle, readSource, storePictures } from "./bundles.ts";
import { type BuiltIn, DEFAULT_PROFILE, Release } from "./release.ts";

export interface PublishRequest {
  readonly releaseId: string;
  /** The number of the publication that the publisher believes to be live. */
  readonly after: number;
  readonly authorId: string | null;
  readonly note: string;
  readonly playerNote?: string;
}

/** Stores bundles and releases, which are named by their hashes and never change, and records which release is live. */
export class Releases {
  private readonly db: Database;
  private readonly games: readonly Game[];
  private readonly builtIn: BuiltIn;
  /** Dropping a release from this cache is safe, because each open table holds its own controller. */
  private readonly loaded = new LRUCache<string, Release>({
    max: 32,
    ignoreFetchAbort: true,
    fetchMethod: (id) => this.read(id),
  });
  private readonly packs = new LRUCache<string, CompiledPack>({ max: 128 });

  constructor(db: Database, kits: readonly GameKit[], builtIn: BuiltIn) {
    this.db = db;
    this.games = kits.map(({ game }) => game);
    this.builtIn = builtIn;
  }

  /** Stores this build's own packs, and publishes them if nothing has ever been published. */
  async seed(): Promise<void> {
    const { packs, sources, profiles } = this.builtIn;
    for (const pack of packs) await this.storeBundle(pack, sources[pack.manifest.name] ?? {});
    if (!(await this.db.publication.findFirst())) {
      const { id } = await this.store(packs, profiles);
      const first = { releaseId: id, after: 0, authorId: null, note: "The built-in catalog" };
      await this.db
        .$transaction((tx) => this.publish(tx, first))
        .catch((error) => {
          // Another process that started at the same moment has already published them.
          if (refusalFor(error).code !== "RELEASE_CONFLICT") throw error;
        });
    }
    await this.live();
  }

  /** Reads the database each time, so that a publish by any process applies to the very next table. */
  livePublication(tx: Transaction = this.db): Promise<Rows.Publication> {
    return tx.publication.findFirstOrThrow({ orderBy: { number: "desc" } });
  }

  async live(): Promise<Release> {
    return this.get((await this.livePublication()).releaseId);
  }

  get(id: string): Promise<Release> {
    return this.loaded.forceFetch(id);
  }

  async storeBundle(pack: CompiledPack, source: PackSource): Promise<void> {
    if (await this.db.bundle.count({ where: { hash: pack.hash } })) return;
    await storePictures(this.db, pack, source);
    await this.db.$transaction((tx) => insertBundle(tx, pack, source));
    await setImmediate();
  }

  async pack(hash: string): Promise<CompiledPack> {
    let pack = this.builtIn.packs.find((own) => own.hash === hash) ?? this.packs.get(hash);
    if (!pack) {
      const { abi, content } = await this.db.bundle.findUniqueOrThrow({
        where: { hash },
        select: { abi: true, content: true },
      });
      if (abi > PACK_ABI) throw newerData("A pack of this release");
      pack = JSON.parse(content) as CompiledPack;
      this.packs.set(hash, pack);
    }
    return pack;
  }

  /** Returns a bundle's files. Those of a pack from the registry are stored only in its archive. */
  async source(hash: string): Promise<PackSource> {
    const pack = await this.pack(hash);
    const { name, version } = pack.manifest;
    const where = { packName: name, version, bundleHash: hash };
    const published = await this.db.packVersion.findFirst({ where, select: { archive: true } });
    return published ? readArchive(published.archive) : readSource(this.db, pack);
  }

  /**
   * Stores a release without publishing it. Its packs must have been stored, and its profiles need hold only what
   * differs from the defaults, or from the profile that they extend. Throws if the packs or the numbers do not go together.
   */
  async store(packs: readonly CompiledPack[], profiles: Profiles): Promise<Release> {
    if (!profiles[DEFAULT_PROFILE])
      throw new BoxmanError("INVALID_PROFILE", `A release needs a profile named ${DEFAULT_PROFILE}.`);
    const ordered = orderPacks(packs);
    const keys = profileKeys(this.games, rowsOf(loadPacks(ordered, this.builtIn.packs)));
    const resolved: string[] = [];
    const extending: Record<string, Profile> = {};
    // A release may have dozens of large profiles, so the event loop gets a turn between them.
    for (const [name, own] of Object.entries(profiles).toSorted(byName)) {
      const profile = resolveProfile(this.games, keys, inheritedProfile(profiles, name));
      resolved.push(`${JSON.stringify(name)}:${JSON.stringify(profile)}`);
      if (parentProfile(own)) extending[name] = Object.fromEntries(Object.entries(own).toSorted(byName));
      await setImmediate();
    }
    const hashes = ordered.map(({ hash }) => hash);
    if ((await this.db.bundle.count({ where: { hash: { in: hashes } } })) !== hashes.length) {
      throw new Error("A release's bundles must be stored before it is.");
    }
    const content = {
      bundles: JSON.stringify(hashes),
      profiles: `{${resolved.join()}}`,
      extending: Object.keys(extending).length > 0 ? JSON.stringify(extending) : null,
    };
    const id = createHash("sha256")
      .update(content.bundles)
      .update(content.profiles)
      .update(content.extending ?? "")
      .digest("hex");
    await setImmediate();
    await this.db.release.upsert({
      where: { id },
      create: { id, ...content },
      update: { bundles: content.bundles },
      select: { id: true },
    });
    await setImmediate();
    return this.get(id);
  }

  /** Makes a stored release live and returns the publication's number. Throws if someone else has published first. */
  async publish(tx: Transaction, { releaseId, after, authorId, note, playerNote }: PublishRequest): Promise<number> {
    const number = after + 1;
    const conflict = new BoxmanError("RELEASE_CONFLICT", "Another release has been published meanwhile.");
    if (((await tx.publication.aggregate({ _max: { number: true } }))._max.number ?? 0) !== after) throw conflict;
    await tx.publication.create({ data: { number, releaseId, authorId, note, playerNote } }).catch((error) => {
      throw isClash(error) ? conflict : error;
    });
    await audit(tx, authorId, "release.publish", `Release ${number}`, { releaseId, note, playerNote });
    return number;
  }

  private async read(id: string): Promise<Release> {
    const row = await this.db.release.findUnique({ where: { id } });
    if (!row) throw new BoxmanError("NO_SUCH_RELEASE", "There is no such release.");
    await setImmediate();
    const packs = await Promise.all((JSON.parse(row.bundles) as string[]).map((hash) => this.pack(hash)));
    const catalog = loadPacks(packs, this.builtIn.packs);
    return new Release(id, packs, JSON.parse(row.profiles), catalog, this.games, JSON.parse(row.extending ?? "{}"));
  }
}

function byName([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}
