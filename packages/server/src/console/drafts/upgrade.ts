import { type ProfileKeys, type Profiles, profileKeys, resolveProfile } from "@boxman/engine";
import { audit } from "../../accounts/audit.ts";
import type { Core } from "../../core.ts";
import { isClash } from "../../database/store.ts";
import type { Release } from "../../releases/release.ts";
import { digest, type EditableReleases } from "../editable-releases.ts";
import { type FieldValue, fieldPath } from "../editing/index.ts";

type FieldEntry = readonly [path: string, value: FieldValue];

/** Each build that has run here stores its resolved profiles in a setting whose key has this prefix. */
const SHIPPED = "shipped:";
const NAME = "Built-in content from the upgrade";

/** Creates a draft with this build's packs and numbers that the live release lacks. Each build does so only once. */
export async function offerUpgrade(core: Core, editables: EditableReleases): Promise<void> {
  const { db, builtIn, releases } = core;
  const keys = profileKeys(editables.games, {
    products: builtIn.packs.flatMap(({ products }) => products),
    rules: builtIn.packs.flatMap(({ rules }) => rules),
  });
  const shipped = Object.fromEntries(
    Object.entries(builtIn.profiles).map(([name, profile]) => [name, resolveProfile(editables.games, keys, profile)]),
  );
  const build = digest([builtIn.packs.map(({ hash }) => hash), shipped]).slice(0, 16);
  if ((await db.setting.count({ where: { key: SHIPPED + build } })) > 0) return;

  const builds = await db.setting.findMany({ where: { key: { startsWith: SHIPPED } } });
  const earlier = builds.map(({ value }): Profiles => JSON.parse(value));
  const live = await releases.live();
  const base = (await editables.released(live.id)).fields;
  const fields = [...(await newPacks(core, live)), ...newNumbers(keys, shipped, earlier, live.profiles)]
    .filter(([path, value]) => value !== (base.get(path) ?? null))
    .map(([path, value]) => ({ path, value: JSON.stringify(value) }));
  await db
    .$transaction(async (tx) => {
      await tx.setting.create({ data: { key: SHIPPED + build, value: JSON.stringify(shipped) } });
      if (fields.length === 0) return;
      const { id } = await tx.draft.create({ data: { name: NAME, baseId: live.id, fields: { create: fields } } });
      await audit(tx, null, "draft.create", NAME, { draft: id });
    })
    .catch((error) => {
      // Another process that started at the same time has already created the draft.
      if (!isClash(error)) throw error;
    });
}

async function newPacks({ db, builtIn }: Core, live: Release): Promise<FieldEntry[]> {
  const changed = builtIn.packs.filter(({ hash }) => !live.packs.some((pack) => pack.hash === hash));
  // Skip a pack that was ever live, because a designer has since removed it or rolled it back on purpose.
  const published = changed.map(({ hash }) => ({ release: { bundles: { contains: hash } } }));
  const counts = await Promise.all(published.map((where) => db.publication.count({ where })));
  return changed.filter((_, at) => counts[at] === 0).map(({ manifest, hash }) => [fieldPath.pack(manifest.name), hash]);
}

/**
 * Yields the shipped values that changed. A value that a designer set, or a profile that one deleted, is left alone.
 */
function* newNumbers(keys: ProfileKeys, shipped: Profiles, earlier: Profiles[], live: Profiles): Generator<FieldEntry> {
  for (const [name, profile] of Object.entries(shipped)) {
    const before = earlier.map((profiles) => profiles[name]).filter((each) => each !== undefined);
    const playing = live[name];
    if (playing ? before.length === 0 : before.length > 0) continue;
    if (!playing) yield [fieldPath.profile(name), true];
    for (const [key, value] of Object.entries(profile)) {
      const now = playing?.[key];
      if (now !== undefined && !before.some((each) => each[key] === now)) continue;
      yield [fieldPath.value(name, key), value === keys.get(key)?.knob.default ? null : value];
    }
  }
}
