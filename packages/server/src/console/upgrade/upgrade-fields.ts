import { EXTENDS_KEY, type KnobValue, type Profile, parentProfile } from "@boxman/engine";
import type { Core } from "../../core.ts";
import type { Release } from "../../releases/release.ts";
import { type Fields, type FieldValue, fieldPath, importedFields, parentIn } from "../editing/index.ts";
import { pushedOver, type Shipped } from "./shipped.ts";

/** Says which numbers the profiles that are live now are to have: this build's, or those that they have. */
export type Numbers = "shipped" | "present";

/** A value that designers have set in a shipped profile. It stays, whichever numbers they choose. */
export interface OwnValue {
  readonly profile: string;
  readonly key: string;
  readonly own: KnobValue;
  readonly shipped: KnobValue;
}

/** All that the live release lacks of a build's game. */
export interface Upgrade {
  readonly packs: readonly string[];
  /** The built-in packs that have a newer version too, but that stay because staff have pushed files of their own. */
  readonly keptPacks: readonly string[];
  readonly newProfiles: readonly string[];
  /** How many values the shipped numbers would change, in each live profile where they change any. */
  readonly retuned: Readonly<Record<string, number>>;
  readonly ownValues: readonly OwnValue[];
  /** The fields of a draft for each choice. */
  readonly fields: Readonly<Record<Numbers, Fields>>;
}

/** Compares three sides: what earlier builds shipped, what this one ships, and what designers have made live. */
export async function upgradeOf(
  core: Core,
  shipped: Shipped,
  live: Release,
  base: Fields,
  replacePushed: boolean,
): Promise<Upgrade> {
  const newer = await newerPacks(core, live);
  const packs = newer.filter(({ pushed }) => replacePushed || !pushed);
  const newProfiles: string[] = [];
  for (const name of Object.keys(shipped.profiles)) {
    if (!Object.hasOwn(live.profiles, name) && !(await wasLive(core, "profiles", `"${name}":{`)))
      newProfiles.push(name);
  }
  const exists = (name: string): boolean => Object.hasOwn(live.profiles, name) || newProfiles.includes(name);
  const retuned: Record<string, number> = {};
  const ownValues: OwnValue[] = [];
  const parts: { profile: string; values: Profile }[] = [];
  for (const [profile, { [EXTENDS_KEY]: parent, ...numbers }] of Object.entries(shipped.profiles)) {
    const playing = live.profiles[profile];
    const before = shipped.earlier.map((profiles) => profiles[profile]).filter((each) => each !== undefined);
    // A live profile that no earlier build shipped is the designers' own, even if it has a shipped one's name.
    if (!exists(profile) || (playing && before.length === 0)) continue;
    const values: Record<string, KnobValue> = { ...numbers };
    for (const [key, value] of playing ? Object.entries(numbers) : []) {
      // A key that a build or a release did not have plays as its default.
      const usual = shipped.keys.get(key)?.knob.default;
      const now = playing?.[key] ?? usual;
      if (now === undefined || now === value) continue;
      if (before.some((each) => (each[key] ?? usual) === now) || playing?.[key] === undefined) {
        retuned[profile] = (retuned[profile] ?? 0) + 1;
        continue;
      }
      values[key] = now;
      const isInherited = parentIn(base, profile) !== undefined && base[fieldPath.value(profile, key)] == null;
      if (!isInherited) ownValues.push({ profile, key, own: now, shipped: value });
    }
    // What designers have made a profile extend, or cease to extend, is left alone.
    const isNewParent =
      parent !== undefined &&
      exists(String(parent)) &&
      parentIn(base, profile) === undefined &&
      !(playing && before.some((each) => parentProfile(each) === parent));
    parts.push({ profile, values: isNewParent ? { ...values, [EXTENDS_KEY]: parent } : values });
  }
  const added = Object.fromEntries<FieldValue>([
    ...packs.map(({ name, hash }) => [fieldPath.pack(name), hash] as const),
    ...newProfiles.map((name) => [fieldPath.profile(name), true] as const),
  ]);
  const withParts = (chosen: typeof parts): Fields => ({ ...added, ...importedFields(base, shipped.keys, chosen) });
  const present = withParts(parts.filter(({ profile }) => newProfiles.includes(profile)));
  const fields = { shipped: withParts(parts), present };
  const keptPacks = newer.filter((pack) => !packs.includes(pack)).map(({ name }) => name);
  return { packs: packs.map(({ name }) => name), keptPacks, newProfiles, retuned, ownValues, fields };
}

/**
 * Lists the built-in packs that are newer than the live ones, and says whether staff pushed the live one. It leaves out
 * those that designers have taken out of the game.
 */
async function newerPacks(core: Core, live: Release): Promise<{ name: string; hash: string; pushed: boolean }[]> {
  const found = [];
  for (const {
    manifest: { name },
    hash,
  } of core.builtIn.packs) {
    const playing = live.packs.find(({ manifest }) => manifest.name === name);
    const versions = playing ? [] : await core.db.bundle.findMany({ where: { name }, select: { hash: true } });
    const removed = await Promise.all(versions.map((version) => wasLive(core, "bundles", version.hash)));
    if (playing?.hash === hash || removed.includes(true)) continue;
    const replaced = playing && (await pushedOver(core.db, playing.hash));
    if (replaced !== hash) found.push({ name, hash, pushed: replaced !== undefined });
  }
  return found;
}

async function wasLive({ db }: Core, column: "bundles" | "profiles", text: string): Promise<boolean> {
  const where = { release: { [column]: { contains: text } } };
  return (await db.publication.findFirst({ where, select: { number: true } })) !== null;
}
