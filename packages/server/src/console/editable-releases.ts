import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import {
  BoxmanError,
  type CatalogRows,
  EXTENDS_KEY,
  type Game,
  joinRows,
  type KnobValue,
  lineage,
  type Profile,
  type ProfileKeys,
  parentProfile,
  profileChanges,
  profileKeys,
  sameJson,
  valuesAlong,
} from "@boxman/engine";
import { type CompiledPack, describeProblem, MANIFEST_FILE, type PackProblem, type PackSource } from "@boxman/packs";
import { LRUCache } from "lru-cache";
import type { Core } from "../core.ts";
import { LOOSE_PICTURE_MS, storePictures } from "../releases/bundles.ts";
import type { Release } from "../releases/release.ts";
import {
  consolePack,
  type Fields,
  type FieldValue,
  fieldAt,
  fieldPath,
  filesIn,
  isConsolePack,
  ORDER_PATH,
} from "./editing/index.ts";
import { flatMapInSlices, slices } from "./slices.ts";
import type { ConsoleThread } from "./thread/console-thread.ts";
import type { PartialPack } from "./thread/tasks.ts";

/** Fields by their paths. The server uses a Map, which is far quicker to copy than an object of the same size. */
export type FieldMap = ReadonlyMap<string, FieldValue>;

export interface SourcedPack {
  readonly pack: CompiledPack;
  readonly source: PackSource;
}

/** A problem, with the name of the pack that it is in. */
export interface PlacedProblem extends PackProblem {
  readonly pack: string;
}

/** A release in the form that designers edit, or what a draft would make of one. A draft's may have problems. */
export interface EditableRelease {
  /** The id of the stored release that this is, or that the draft changes. */
  readonly base: string;
  readonly fields: FieldMap;
  /** The fields that are files of console packs. */
  readonly files: Fields;
  /** What each profile sets. A draft keeps a removed product's values in case it comes back, but they are not here. */
  readonly written: ReadonlyMap<string, Profile>;
  /** What each profile sets or inherits. */
  readonly profiles: ReadonlyMap<string, Profile>;
  readonly packs: readonly SourcedPack[];
  readonly rows: Required<CatalogRows>;
  readonly keys: ProfileKeys;
  /** The problems of console files that do not compile. Those files are left out of `packs`. */
  readonly problems: readonly PlacedProblem[];
}

/** A stored release has a value for every key in every profile, and a server parses all of them in one go. */
const MOST_VALUES = 100_000;
/** A draft is compiled again after this long, which renews its pictures well before they would be pruned. */
export const COMPILED_LASTS_MS = LOOSE_PICTURE_MS / 7;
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
      ttl: COMPILED_LASTS_MS,
      fetchMethod: async (_key, _stale, { context }) => {
        const partial = await thread.call("compileValidFiles", context);
        if (partial.pack) await storePictures(core.db, partial.pack, partial.source);
        return partial;
      },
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

  /** Returns a release with some of its fields changed. */
  async changed(baseId: string, changes: Iterable<readonly [string, FieldValue]>): Promise<EditableRelease> {
    const base = await this.released(baseId);
    const fields = new Map(base.fields);
    for await (const slice of slices(changes)) for (const [path, value] of slice) fields.set(path, value);
    const { files, hashes } = await contentOf(fields);
    const packs = await Promise.all(hashes.map((hash) => this.bundle(hash)));
    const problems: PlacedProblem[] = [];
    for (const { id } of this.games) {
      const name = consolePack(id);
      if (Object.keys(filesIn(files, name)).length === 0) continue;
      const given = consoleSource(id, files);
      if (sameJson(given, consoleSource(id, base.files))) {
        packs.push(...base.packs.filter(({ pack }) => pack.manifest.name === name));
        continue;
      }
      await setImmediate();
      const { pack, source, ...partial } = await this.partialPacks.forceFetch(digest(given), { context: given });
      if (pack) packs.push({ pack, source });
      problems.push(...partial.problems.map((problem) => ({ ...problem, pack: name })));
    }
    const catalog = this.catalogOf(inOrder(packs, fields.get(ORDER_PATH)));
    return { ...catalog, base: baseId, fields, files, ...(await profilesOf(fields, catalog.keys)), problems };
  }

  /** Stores a release, so that tables and simulations can use it. This does not make it live. */
  async store(editable: EditableRelease): Promise<Release> {
    const { releases } = this.core;
    const [broken] = editable.problems;
    if (broken) throw new BoxmanError("INVALID_PACK", `${broken.pack}/${describeProblem(broken)}`);
    assertReleaseFits(editable);
    for (const { pack, source } of editable.packs) await releases.storeBundle(pack, source);
    return releases.store(compiledPacks(editable), Object.fromEntries(editable.written));
  }

  private async read(id: string): Promise<EditableRelease> {
    const release = await this.core.releases.get(id);
    const catalog = this.catalogOf(await Promise.all(release.packs.map(({ hash }) => this.bundle(hash))));
    const fields = new Map<string, FieldValue>();
    for (const { pack, source } of catalog.packs) {
      const { name } = pack.manifest;
      if (!isConsolePack(name)) fields.set(fieldPath.pack(name), pack.hash);
      else
        for (const [file, text] of Object.entries(source))
          if (file !== MANIFEST_FILE) fields.set(fieldPath.file(name, file), text);
    }
    for (const [name, profile] of Object.entries(release.profiles)) {
      await setImmediate();
      fields.set(fieldPath.profile(name), true);
      const own = Object.hasOwn(release.extending, name)
        ? Object.entries(release.extending[name] as Profile)
        : Object.entries(profileChanges(catalog.keys, profile)).filter(([key]) => catalog.keys.has(key));
      for (const [key, value] of own) fields.set(fieldPath.value(name, key), value);
    }
    const { files } = await contentOf(fields);
    return { ...catalog, base: id, fields, files, ...(await profilesOf(fields, catalog.keys)), problems: [] };
  }

  private async load(hash: string): Promise<SourcedPack> {
    const { releases } = this.core;
    return { pack: await releases.pack(hash), source: await releases.source(hash) };
  }

  private catalogOf(packs: readonly SourcedPack[]): Pick<EditableRelease, "packs" | "rows" | "keys"> {
    const rows = joinRows(packs.map(({ pack }) => pack));
    return { packs, rows, keys: profileKeys(this.games, rows) };
  }
}

export function compiledPacks({ packs }: EditableRelease): CompiledPack[] {
  return packs.map(({ pack }) => pack);
}

/** Returns each profile's name, with the values that it gives one pack's rows. They are sorted by key. */
export function valuesOfPack({ profiles }: EditableRelease, pack: string): Promise<[string, Profile][]> {
  const own = ([name, profile]: [string, Profile]): [string, Profile][] => {
    const values = Object.entries(profile).filter(([key]) => key.startsWith(`${pack}/`));
    return [[name, Object.fromEntries(values.sort(([a], [b]) => (a < b ? -1 : 1)))]];
  };
  return flatMapInSlices<[string, Profile], [string, Profile]>(profiles, own, 1);
}

export function assertReleaseFits({ profiles, keys }: EditableRelease): void {
  const most = Math.floor(MOST_VALUES / keys.size);
  if (profiles.size <= most) return;
  const size = `With ${keys.size.toLocaleString("en")} knobs, a release may have ${most} profiles at most`;
  throw new BoxmanError("RELEASE_TOO_LARGE", `${size}, and this has ${profiles.size}. Delete some.`);
}

export function consoleSource(game: string, files: Fields, name = consolePack(game), version = "1.0.0"): PackSource {
  const manifest = `${JSON.stringify({ name, version, game }, null, 2)}\n`;
  const own = Object.entries(filesIn(files, consolePack(game))).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return { ...Object.fromEntries(own), [MANIFEST_FILE]: manifest };
}

export function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}

/** Sorts packs by a draft's order, if it has one. Those that it does not name come last. */
function inOrder(packs: readonly SourcedPack[], order: FieldValue | undefined): SourcedPack[] {
  const names = String(order ?? "").split(", ");
  const place = ({ pack }: SourcedPack): number => {
    const at = names.indexOf(pack.manifest.name);
    return at < 0 ? names.length : at;
  };
  return packs.toSorted((a, b) => place(a) - place(b));
}

/** Picks out the fields that say which products exist: the console packs' files, and the hashes of the other packs. */
async function contentOf(fields: FieldMap): Promise<{ files: Fields; hashes: string[] }> {
  const files: Record<string, FieldValue> = {};
  const hashes: string[] = [];
  for await (const slice of slices(fields)) {
    for (const [path, value] of slice) {
      const kind = value !== null && fieldAt(path)?.kind;
      if (kind === "file") files[path] = value;
      if (kind === "pack") hashes.push(String(value));
    }
  }
  return { files, hashes };
}

async function profilesOf(fields: FieldMap, keys: ProfileKeys): Promise<Pick<EditableRelease, "written" | "profiles">> {
  const written = new Map<string, Record<string, KnobValue>>();
  for await (const slice of slices(fields)) {
    for (const [path, value] of slice) {
      const field = fieldAt(path);
      if (value === null || !field || !("profile" in field) || !fields.get(fieldPath.profile(field.profile))) continue;
      const profile = written.get(field.profile) ?? {};
      written.set(field.profile, profile);
      if (field.kind === "value" && (keys.has(field.key) || field.key === EXTENDS_KEY)) profile[field.key] = value;
    }
  }
  const profiles = new Map<string, Profile>(written);
  for (const [name, own] of written) {
    if (parentProfile(own) === undefined) continue;
    await setImmediate();
    // A draft's profile may extend one that is missing, or itself. That is reported when the draft is validated.
    profiles.set(
      name,
      valuesAlong(lineage(name, (each) => parentProfile(written.get(each))).map((each) => written.get(each))),
    );
  }
  return { written, profiles };
}
