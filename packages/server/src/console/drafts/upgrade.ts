import {
  EXTENDS_KEY,
  inheritedProfile,
  joinRows,
  type Profile,
  type ProfileKeys,
  type Profiles,
  parentProfile,
  profileKeys,
  resolveProfile,
} from "@boxman/engine";
import { audit } from "../../accounts/audit.ts";
import type { Core } from "../../core.ts";
import { isClash } from "../../database/store.ts";
import type { Release } from "../../releases/release.ts";
import { digest, type EditableReleases } from "../editable-releases.ts";
import { type Fields, type FieldValue, fieldPath, importedFields, parentIn } from "../editing/index.ts";

type FieldEntry = readonly [path: string, value: FieldValue];

/** Each build that has run here stores its resolved profiles in a setting whose key has this prefix. */
const SHIPPED = "shipped:";
const NAME = "Built-in content from the upgrade";

/** Creates a draft with this build's packs and numbers that the live release lacks. Each build does so only once. */
export async function offerUpgrade(core: Core, editables: EditableReleases): Promise<void> {
  const { db, builtIn, releases } = core;
  const keys = profileKeys(editables.games, joinRows(builtIn.packs));
  const shipped = Object.fromEntries(
    Object.entries(builtIn.profiles).map(([name, own]) => {
      const resolved = resolveProfile(editables.games, keys, inheritedProfile(builtIn.profiles, name));
      const parent = parentProfile(own);
      return [name, parent === undefined ? resolved : { ...resolved, [EXTENDS_KEY]: parent }];
    }),
  );
  const build = digest([builtIn.packs.map(({ hash }) => hash), shipped]).slice(0, 16);
  if ((await db.setting.count({ where: { key: SHIPPED + build } })) > 0) return;

  const builds = await db.setting.findMany({ where: { key: { startsWith: SHIPPED } } });
  const earlier = builds.map(({ value }): Profiles => JSON.parse(value));
  const live = await releases.live();
  const base = (await editables.released(live.id)).fields;
  const numbers = newNumbers(keys, Object.fromEntries(base), shipped, earlier, live);
  const fields = [...(await newPacks(core, live)), ...Object.entries(numbers)]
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
 * Returns the fields for the shipped values that changed. A value that a designer set, a profile that one deleted, and
 * what one has made a profile extend, are left alone.
 */
function newNumbers(keys: ProfileKeys, base: Fields, shipped: Profiles, earlier: Profiles[], live: Release): Fields {
  const added: Record<string, FieldValue> = {};
  const parts = Object.entries(shipped).flatMap(([name, profile]) => {
    const before = earlier.map((profiles) => profiles[name]).filter((each) => each !== undefined);
    const playing = live.profiles[name];
    if (playing ? before.length === 0 : before.length > 0) return [];
    if (!playing) added[fieldPath.profile(name)] = true;
    const values = Object.entries(profile).map(([key, value]) => {
      const now = playing?.[key];
      return [key, now === undefined || before.some((each) => each[key] === now) ? value : now];
    });
    const { [EXTENDS_KEY]: parent, ...numbers }: Profile = Object.fromEntries(values);
    const isNewParent =
      parent !== undefined &&
      parentIn(base, name) === undefined &&
      (Object.hasOwn(live.profiles, String(parent)) || !earlier.some((profiles) => String(parent) in profiles)) &&
      !before.some((each) => parentProfile(each) === parent);
    return [{ profile: name, values: isNewParent ? { ...numbers, [EXTENDS_KEY]: parent } : numbers }];
  });
  return { ...added, ...importedFields(base, keys, parts) };
}
