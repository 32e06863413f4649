import { setImmediate } from "node:timers/promises";
import { BoxmanError, type Card, Content, type ModeCard, modeCard, type RuleCard, ruleCard } from "@boxman/engine";
import {
  type CompiledPack,
  latestVersion,
  type Manifest,
  newestFirst,
  packNameSchema,
  README_FILE,
} from "@boxman/packs";
import { archiveFiles } from "@boxman/packs/archive";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Core } from "../core.ts";
import {
  type Identify,
  isWithdrawn,
  type ListedVersion,
  mayManage,
  NOT_WITHDRAWN,
  noSuchPack,
  type VersionName,
  type Versions,
} from "./versions.ts";

const PAGE = 24;
const FACES_IN_A_LIST = 3;
const MOST_WORDS = 8;
const LONGEST_README = 192 * 1024;

export const searchSchema = z.object({
  search: z.string().max(200).default(""),
  game: packNameSchema.optional(),
  /** To get the next page, pass the previous page's `next`. */
  cursor: packNameSchema.optional(),
});

export interface VersionSummary {
  readonly version: string;
  readonly publishedAt: number;
  readonly yanked: boolean;
  /** True if it is yanked or rejected, or its owner is banned. Only its owner and staff are shown such a version. */
  readonly withdrawn: boolean;
  readonly review: ListedVersion["review"];
  /** If it was rejected, this is the reason that the reviewer gave. */
  readonly rejection: string | null;
}

export interface PackSummary extends VersionSummary {
  readonly name: string;
  readonly game: string;
  readonly description: string;
  readonly owner: string;
  /** True if the live release holds this version, so that public tables play it. */
  readonly live: boolean;
  /** The version of this pack that public tables play, which may be another. */
  readonly liveVersion: string | null;
  readonly rows: number;
  readonly cards: readonly Card[];
}

export type OwnPack = VersionSummary & Pick<PackSummary, "name" | "liveVersion">;

export interface PackDetail extends PackSummary {
  readonly hash: string;
  readonly manifest: Manifest;
  readonly readme: string;
  readonly rules: readonly RuleCard[];
  readonly modes: readonly ModeCard[];
  readonly paths: readonly string[];
  readonly versions: readonly VersionSummary[];
  readonly mayYank: boolean;
}

export function searchWords(text: string): string[] {
  return [
    ...new Set(
      text
        .normalize("NFKC")
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu),
    ),
  ];
}

/** Answers every request to read the registry. */
export class Gallery {
  private readonly core: Core;
  private readonly versions: Versions;
  /** Caches the unpacked archives of the versions that were read last, by their bundle's hash. */
  private readonly unpacked = new LRUCache<string, ReadonlyMap<string, Buffer>, ListedVersion>({
    maxSize: 32 * 1024 * 1024,
    sizeCalculation: (files) => [...files.values()].reduce((size, bytes) => size + bytes.length, 1),
    ignoreFetchAbort: true,
    fetchMethod: async (_hash, _stale, { context }) => archiveFiles(await this.storedArchive(context)),
  });

  constructor(core: Core, versions: Versions) {
    this.core = core;
    this.versions = versions;
  }

  /** Lists, by name, the packs that have a version that holds every word and is not withdrawn. */
  async search(query: z.output<typeof searchSchema>): Promise<{ packs: PackSummary[]; next: string | null }> {
    const words = searchWords(query.search).slice(0, MOST_WORDS);
    const holdsWords = words.map((contains) => ({ searchText: { contains } }));
    const found = await this.core.db.pack.findMany({
      where: {
        name: { gt: query.cursor },
        versions: { some: { ...NOT_WITHDRAWN, game: query.game, AND: holdsWords } },
      },
      select: { name: true },
      orderBy: { name: "asc" },
      take: PAGE + 1,
    });
    const live = await this.liveHashes();
    const packs: PackSummary[] = [];
    for (const { name } of found.slice(0, PAGE)) {
      // Reading a large pack from SQLite blocks, so let other requests in between packs.
      await setImmediate();
      const all = await this.versions.of(name);
      const shown = defaultVersion(all.filter((row) => !isWithdrawn(row)));
      if (shown) packs.push((await this.summarise(shown, liveVersionOf(all, live), FACES_IN_A_LIST)).summary);
    }
    return { packs, next: found.length > PAGE ? (found[PAGE - 1]?.name ?? null) : null };
  }

  /** Lists the newest version of each pack that a user owns, even if it is withdrawn and so not in the gallery. */
  async ownedBy(ownerId: string): Promise<OwnPack[]> {
    const packs = await this.core.db.pack.findMany({ where: { ownerId }, orderBy: { name: "asc" } });
    const live = await this.liveHashes();
    const owned: OwnPack[] = [];
    for (const { name } of packs) {
      await setImmediate();
      const all = await this.versions.of(name);
      if (all[0]) owned.push({ name, ...versionSummary(all[0]), liveVersion: liveVersionOf(all, live) });
    }
    return owned;
  }

  /** Describes one version of a pack, by default its latest. */
  async detail({ name, version }: { name: string; version?: string }, identify: Identify): Promise<PackDetail> {
    const user = await identify();
    const all = await this.versions.of(name);
    const readable = all.filter((row) => !isWithdrawn(row) || mayManage(user, row));
    const shown = version === undefined ? defaultVersion(readable) : readable.find((row) => row.version === version);
    if (!shown) throw noSuchPack(name, version);
    const { summary, pack, content } = await this.summarise(shown, liveVersionOf(all, await this.liveHashes()));
    const files = await this.filesOf(shown);
    return {
      ...summary,
      hash: pack.hash,
      manifest: pack.manifest,
      readme: files.get(README_FILE)?.toString("utf8", 0, LONGEST_README) ?? "",
      rules: Array.from(content.rules.values(), ruleCard),
      modes: (pack.modes ?? []).map(modeCard),
      paths: [...files.keys()],
      versions: readable.map(versionSummary),
      mayYank: mayManage(user, shown),
    };
  }

  /** Returns one file's bytes. */
  async file(named: VersionName, path: string, identify: Identify): Promise<Buffer> {
    const bytes = (await this.filesOf(await this.versions.readable(named, identify))).get(path);
    if (bytes) return bytes;
    throw new BoxmanError("NO_SUCH_FILE", `${named.name} ${named.version} has no such file.`);
  }

  async archive(named: VersionName, identify: Identify): Promise<Uint8Array> {
    return this.storedArchive(await this.versions.readable(named, identify));
  }

  private filesOf(row: ListedVersion): Promise<ReadonlyMap<string, Buffer>> {
    return this.unpacked.forceFetch(row.bundleHash, { context: row });
  }

  private async storedArchive({ packName, version }: ListedVersion): Promise<Uint8Array> {
    const where = { packName_version: { packName, version } };
    return (await this.core.db.packVersion.findUniqueOrThrow({ where, select: { archive: true } })).archive;
  }

  private async liveHashes(): Promise<string[]> {
    return (await this.core.releases.live()).packs.map(({ hash }) => hash);
  }

  private async summarise(
    row: ListedVersion,
    liveVersion: string | null,
    mostCards?: number,
  ): Promise<{ summary: PackSummary; pack: CompiledPack; content: Content }> {
    const { packName: name, game, description, bundleHash } = row;
    const pack = await this.core.releases.pack(bundleHash);
    const products = pack.products.slice(0, mostCards).map((def) => ({ def, handlers: {} }));
    const content = new Content(game, { products, rules: pack.rules }, {});
    const cards = Array.from(content.products.values(), ({ card }) => card);
    const about = {
      name,
      game,
      description,
      owner: this.core.names.shown(row.pack.owner.name),
      live: row.version === liveVersion,
      liveVersion,
    };
    const rows = pack.products.length + pack.rules.length;
    return { pack, content, summary: { ...versionSummary(row), ...about, cards, rows } };
  }
}

/** Chooses the version to show. It prefers a full release to a pre-release, and either to a withdrawn version. */
function defaultVersion(versions: readonly ListedVersion[]): ListedVersion | undefined {
  const available = versions.filter((row) => !isWithdrawn(row));
  return latestVersion(available) ?? newestFirst(available)[0] ?? newestFirst(versions)[0];
}

function liveVersionOf(versions: readonly ListedVersion[], liveHashes: readonly string[]): string | null {
  return versions.find(({ bundleHash }) => liveHashes.includes(bundleHash))?.version ?? null;
}

function versionSummary(row: ListedVersion): VersionSummary {
  const { version, createdAt, yankedAt, review, reviewNote } = row;
  // A rejected version is withdrawn, so only its owner and staff are ever sent the reason.
  const rejection = review === "rejected" ? reviewNote : null;
  return {
    version,
    publishedAt: createdAt.getTime(),
    yanked: yankedAt !== null,
    withdrawn: isWithdrawn(row),
    review,
    rejection,
  };
}
