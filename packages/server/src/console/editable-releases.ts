import { createHash } from "node:crypto";
import {
  BoxmanError,
  type CatalogRows,
  type Game,
  type Profile,
  type ProfileKeys,
  profileChanges,
  profileKeys,
} from "@boxman/engine";
import { type CompiledPack, describeProblem, MANIFEST_FILE, type PackProblem, type PackSource } from "@boxman/packs";
import { LRUCache } from "lru-cache";
import type { Core } from "../core.ts";
import type { Release } from "../releases/release.ts";
import {
  consolePack,
  type Fields,
  type FieldValue,
  fieldPath,
  filesIn,
  isConsolePack,
  packHashes,
  profileIn,
  profileNames,
} from "./editing/index.ts";
import type { ConsoleThread } from "./thread/console-thread.ts";
import type { PartialPack } from "./thread/tasks.ts";

export interface SourcedPack {
  readonly pack: CompiledPack;
  readonly source: PackSource;
}

/** A problem, with the pack that it is in. */
export interface PlacedProblem extends PackProblem {
  readonly pack: string;
}

/** A release, or what a draft would make of one. It may have problems that a release cannot. */
export interface EditableRelease {
  /** The release that it is, or that it changes. */
  readonly base: string;
  readonly fields: Fields;
  readonly packs: readonly SourcedPack[];
  readonly rows: CatalogRows;
  readonly keys: ProfileKeys;
  /** Of the console files that do not compile, and so are left out of `packs`. */
  readonly problems: readonly PlacedProblem[];
}

const KEPT = { max: 32, ignoreFetchAbort: true };

/** Turns releases into fields, and fields back into packs and profiles. */
export class EditableReleases {
  readonly games: readonly Game[];
  private readonly core: Core;
  private readonly releases = new LRUCache<string, EditableRelease>({ ...KEPT, fetchMethod: (id) => this.read(id) });
  private readonly bundles = new LRUCache<string, SourcedPack>({ ...KEPT, fetchMethod: (hash) => this.load(hash) });
  private readonly partialPacks: LRUCache<string, PartialPack, PackSource>;

  constructor(core: Core, thread: ConsoleThread) {
    this.core = core;
    this.games = core.games.map((kit) => kit.game);
    this.partialPacks = new LRUCache({
      ...KEPT,
      fetchMethod: (_key, _stale, { context }) => thread.call("compileValidFiles", context),
    });
  }

  async live(): Promise<EditableRelease> {
    return this.released((await this.core.releases.live()).id);
  }

  released(id: string): Promise<EditableRelease> {
    return this.releases.forceFetch(id);
  }

  bundle(hash: string): Promise<SourcedPack> {
    return this.bundles.forceFetch(hash);
  }

  /** A release with some of its fields changed. */
  async changed(baseId: string, changes: Fields): Promise<EditableRelease> {
    const base = await this.released(baseId);
    const fields = { ...base.fields, ...changes };
    const packs = await Promise.all(packHashes(fields).map((hash) => this.bundle(hash)));
    const problems: PlacedProblem[] = [];
    for (const { id } of this.games) {
      const name = consolePack(id);
      if (Object.keys(filesIn(fields, name)).length === 0) continue;
      if (!Object.keys(changes).some((path) => path.startsWith(fieldPath.file(name, "")))) {
        packs.push(...base.packs.filter(({ pack }) => pack.manifest.name === name));
        continue;
      }
      const given = consoleSource(id, fields);
      const { pack, source, ...partial } = await this.partialPacks.forceFetch(digest(given), { context: given });
      if (pack) packs.push({ pack, source });
      problems.push(...partial.problems.map((problem) => ({ ...problem, pack: name })));
    }
    return { ...this.catalogOf(packs), base: baseId, fields, problems };
  }

  /** Stores an edition as a release, which tables and simulations can then use. It does not go live. */
  async store(editable: EditableRelease): Promise<Release> {
    const { releases } = this.core;
    const [broken] = editable.problems;
    if (broken) throw new BoxmanError("INVALID_PACK", `${broken.pack}/${describeProblem(broken)}`);
    for (const { pack, source } of editable.packs) await releases.storeBundle(pack, source);
    return releases.store(compiledPacks(editable), profilesOf(editable));
  }

  private async read(id: string): Promise<EditableRelease> {
    const release = await this.core.releases.get(id);
    const catalog = this.catalogOf(await Promise.all(release.packs.map(({ hash }) => this.bundle(hash))));
    const fields: Record<string, FieldValue> = {};
    for (const { pack, source } of catalog.packs) {
      const { name } = pack.manifest;
      if (!isConsolePack(name)) fields[fieldPath.pack(name)] = pack.hash;
      else
        for (const [file, text] of Object.entries(source))
          if (file !== MANIFEST_FILE) fields[fieldPath.file(name, file)] = text;
    }
    for (const [name, profile] of Object.entries(release.profiles)) {
      fields[fieldPath.profile(name)] = true;
      for (const [key, value] of Object.entries(profileChanges(catalog.keys, profile))) {
        if (catalog.keys.has(key)) fields[fieldPath.value(name, key)] = value;
      }
    }
    return { ...catalog, base: id, fields, problems: [] };
  }

  private async load(hash: string): Promise<SourcedPack> {
    const { releases } = this.core;
    return { pack: await releases.pack(hash), source: await releases.source(hash) };
  }

  private catalogOf(packs: readonly SourcedPack[]): Pick<EditableRelease, "packs" | "rows" | "keys"> {
    const rows = {
      products: packs.flatMap(({ pack }) => pack.products),
      rules: packs.flatMap(({ pack }) => pack.rules),
    };
    return { packs, rows, keys: profileKeys(this.games, rows) };
  }
}

export function compiledPacks({ packs }: EditableRelease): CompiledPack[] {
  return packs.map(({ pack }) => pack);
}

/** What each profile sets. A value outlives its product in a draft, in case the product comes back, but is not used. */
export function profilesOf({ fields, keys }: EditableRelease): Record<string, Profile> {
  const known = (name: string): Profile =>
    Object.fromEntries(Object.entries(profileIn(fields, name)).filter(([key]) => keys.has(key)));
  return Object.fromEntries(profileNames(fields).map((name) => [name, known(name)]));
}

export function consoleSource(game: string, fields: Fields, name = consolePack(game), version = "1.0.0"): PackSource {
  const manifest = `${JSON.stringify({ name, version, game }, null, 2)}\n`;
  const files = Object.entries(filesIn(fields, consolePack(game))).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return { ...Object.fromEntries(files), [MANIFEST_FILE]: manifest };
}

export function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}
