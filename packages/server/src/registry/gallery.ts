import { BoxmanError, type Card, Content, productCard, type RuleCard, ruleCard } from "@boxman/engine";
import {
  type CompiledPack,
  latestVersion,
  type Manifest,
  newestFirst,
  type PackSource,
  packNameSchema,
  pathsOf,
  README_FILE,
} from "@boxman/packs";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Core } from "../core.ts";
import { LISTED, type ListedVersion, noSuchPack, type VersionName, type Versions } from "./versions.ts";

const PAGE = 24;
const FACES_IN_A_LIST = 3;
const MOST_WORDS = 8;
const LONGEST_README = 64 * 1024;

export const searchSchema = z.object({
  search: z.string().max(200).default(""),
  game: packNameSchema.optional(),
  /** The `next` of the page before. */
  cursor: packNameSchema.optional(),
});

export interface VersionSummary {
  readonly version: string;
  readonly publishedAt: number;
  readonly yanked: boolean;
  readonly review: ListedVersion["review"];
}

export interface PackSummary extends VersionSummary {
  readonly name: string;
  readonly game: string;
  readonly description: string;
  readonly owner: string;
  /** Whether the live release holds this version, so that public tables play it. */
  readonly live: boolean;
  readonly rows: number;
  readonly cards: readonly Card[];
}

export interface PackDetail extends PackSummary {
  readonly hash: string;
  readonly manifest: Manifest;
  readonly readme: string;
  readonly rules: readonly RuleCard[];
  readonly paths: readonly string[];
  readonly versions: readonly VersionSummary[];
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

/** What anyone may see of the registry. */
export class Gallery {
  private readonly core: Core;
  private readonly versions: Versions;
  private readonly sources = new LRUCache<string, PackSource>({
    maxSize: 32 * 1024 * 1024,
    sizeCalculation: (source) => Object.values(source).reduce((size, text) => size + text.length, 1),
    ignoreFetchAbort: true,
    fetchMethod: (hash) => this.core.releases.source(hash),
  });

  constructor(core: Core, versions: Versions) {
    this.core = core;
    this.versions = versions;
  }

  /** By name, the packs with a version that is not yanked and holds every word. */
  async search(query: z.output<typeof searchSchema>): Promise<{ packs: PackSummary[]; next: string | null }> {
    const words = searchWords(query.search).slice(0, MOST_WORDS);
    const matching = { yankedAt: null, game: query.game, AND: words.map((contains) => ({ searchText: { contains } })) };
    const found = await this.core.db.pack.findMany({
      where: { name: { gt: query.cursor }, versions: { some: matching } },
      include: { owner: { select: { name: true } }, versions: { where: { yankedAt: null }, omit: LISTED } },
      orderBy: { name: "asc" },
      take: PAGE + 1,
    });
    const live = await this.liveHashes();
    const page = found.slice(0, PAGE).filter(({ versions }) => versions.length > 0);
    const packs = page.map(async ({ owner, versions }) => {
      const { summary } = await this.summarise(usual(versions) as ListedVersion, owner.name, live);
      return { ...summary, cards: summary.cards.slice(0, FACES_IN_A_LIST) };
    });
    return { packs: await Promise.all(packs), next: found.length > PAGE ? (found[PAGE - 1]?.name ?? null) : null };
  }

  /** One version of a pack: by default, its latest. */
  async detail(name: string, version?: string): Promise<PackDetail> {
    const all = await this.versions.of(name);
    const shown = version === undefined ? usual(all) : all.find((each) => each.version === version);
    if (!shown) throw noSuchPack(name, version);
    const { owner } = await this.core.db.pack.findUniqueOrThrow({
      where: { name },
      select: { owner: { select: { name: true } } },
    });
    const { summary, pack, content } = await this.summarise(shown, owner.name, await this.liveHashes());
    const source = await this.sources.forceFetch(pack.hash);
    return {
      ...summary,
      hash: pack.hash,
      manifest: pack.manifest,
      readme: source[README_FILE]?.slice(0, LONGEST_README) ?? "",
      rules: Array.from(content.rules.values(), ruleCard),
      paths: pathsOf(source),
      versions: all.map(versionSummary),
    };
  }

  /** A file as its `PackSource` holds it. */
  async file(named: VersionName, path: string): Promise<string> {
    const source = await this.sources.forceFetch((await this.versions.get(named)).bundleHash);
    if (Object.hasOwn(source, path)) return source[path] as string;
    throw new BoxmanError("NO_SUCH_FILE", `${named.name} ${named.version} has no such file.`);
  }

  async archive({ name, version }: VersionName): Promise<Uint8Array> {
    const where = { packName_version: { packName: name, version } };
    const found = await this.core.db.packVersion.findUnique({ where, select: { archive: true } });
    if (!found) throw noSuchPack(name, version);
    return found.archive;
  }

  private async liveHashes(): Promise<string[]> {
    return (await this.core.releases.live()).packs.map(({ hash }) => hash);
  }

  private async summarise(
    row: ListedVersion,
    owner: string,
    live: readonly string[],
  ): Promise<{ summary: PackSummary; pack: CompiledPack; content: Content }> {
    const { packName: name, game, description, bundleHash } = row;
    const pack = await this.core.releases.pack(bundleHash);
    const products = pack.products.map((def) => ({ def, handlers: {} }));
    const content = new Content(game, { products, rules: pack.rules }, {});
    const cards = Array.from(content.products.values(), productCard);
    const about = { name, game, description, owner, live: live.includes(bundleHash) };
    return {
      pack,
      content,
      summary: { ...versionSummary(row), ...about, cards, rows: cards.length + pack.rules.length },
    };
  }
}

/** The latest full release that is not yanked, or failing that the nearest thing to one. */
function usual(versions: readonly ListedVersion[]): ListedVersion | undefined {
  const available = versions.filter(({ yankedAt }) => !yankedAt);
  return latestVersion(available) ?? newestFirst(available)[0] ?? newestFirst(versions)[0];
}

function versionSummary({ version, createdAt, yankedAt, review }: ListedVersion): VersionSummary {
  return { version, publishedAt: createdAt.getTime(), yanked: yankedAt !== null, review };
}
