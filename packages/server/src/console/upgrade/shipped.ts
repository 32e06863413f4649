import {
  EXTENDS_KEY,
  inheritedProfile,
  joinRows,
  type ProfileKeys,
  type Profiles,
  parentProfile,
  profileKeys,
  resolveProfile,
} from "@boxman/engine";
import type { Core } from "../../core.ts";
import type { Transaction } from "../../database/store.ts";
import { digest } from "../editable-releases.ts";

/** Each build that has run here stores its resolved profiles in a setting whose key has this prefix. */
const SHIPPED = "shipped:";
/** A setting with this prefix says that a build's game has been published, with its numbers or without them. */
const TAKEN = "upgraded:";
/** A setting with this prefix names a built-in pack's bundle that staff pushed, and holds the hash that was shipped then. */
const PUSHED = "pushed:";

/** The game that this build ships. */
export interface Shipped {
  /** Names the build by its packs and numbers. */
  readonly build: string;
  readonly keys: ProfileKeys;
  /** Each has a value for every key, and `extends` if it extends another. */
  readonly profiles: Profiles;
  /** The profiles of each other build that has run here. */
  readonly earlier: readonly Profiles[];
  /** Is true if this build had never run here before. */
  readonly isNew: boolean;
}

export async function readShipped({ db, builtIn, games: kits }: Core): Promise<Shipped> {
  const games = kits.map(({ game }) => game);
  const keys = profileKeys(games, joinRows(builtIn.packs));
  const profiles = Object.fromEntries(
    Object.entries(builtIn.profiles).map(([name, own]) => {
      const resolved = resolveProfile(games, keys, inheritedProfile(builtIn.profiles, name));
      const parent = parentProfile(own);
      return [name, parent === undefined ? resolved : { ...resolved, [EXTENDS_KEY]: parent }];
    }),
  );
  const build = digest([builtIn.packs.map(({ hash }) => hash), profiles]).slice(0, 16);
  const builds = await db.setting.findMany({ where: { key: { startsWith: SHIPPED } } });
  const earlier = builds.filter(({ key }) => key !== SHIPPED + build).map(({ value }): Profiles => JSON.parse(value));
  return { build, keys, profiles, earlier, isNew: earlier.length === builds.length };
}

/** Notes that a build has run here. It fails on a unique key if another process has already done so. */
export async function recordShipped(tx: Transaction, { build, profiles }: Shipped): Promise<void> {
  await tx.setting.create({ data: { key: SHIPPED + build, value: JSON.stringify(profiles) } });
}

export async function recordTaken(tx: Transaction, build: string): Promise<void> {
  const key = TAKEN + build;
  await tx.setting.upsert({ where: { key }, create: { key, value: "true" }, update: {} });
}

export async function isTaken(tx: Transaction, build: string): Promise<boolean> {
  return (await tx.setting.count({ where: { key: TAKEN + build } })) > 0;
}

export async function recordPushed(tx: Transaction, hash: string, shippedHash: string): Promise<void> {
  const setting = { key: PUSHED + hash, value: shippedHash };
  await tx.setting.upsert({ where: { key: setting.key }, create: setting, update: setting });
}

/** Returns the hash of the shipped pack that a pushed bundle took the place of, or undefined if nobody pushed it. */
export async function pushedOver(tx: Transaction, hash: string): Promise<string | undefined> {
  return (await tx.setting.findUnique({ where: { key: PUSHED + hash } }))?.value;
}
