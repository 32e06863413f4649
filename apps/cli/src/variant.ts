import { existsSync } from "node:fs";
import { BUILT_IN_PACKS, DEFAULT_PROFILE, GAMES, PROFILES } from "@boxman/catalog";
import {
  BoxmanError,
  type Catalog,
  type Game,
  joinRows,
  MODE_KEY,
  ModeProfiles,
  modeNamed,
  type Profile,
  type ProfileKeys,
  profileKeys,
  resolveId,
  resolveProfile,
} from "@boxman/engine";
import type { LabHost, Variant } from "@boxman/lab";
import { type CompiledPack, loadPacks, MANIFEST_FILE } from "@boxman/packs";

export const HOST: LabHost = { games: GAMES, builtIn: BUILT_IN_PACKS };

/** The options that choose a catalog and a profile. */
export interface VariantOptions {
  readonly pack?: readonly string[];
  readonly trust?: boolean;
  readonly profile?: string;
  readonly mode?: string;
  readonly set?: readonly string[];
}

const games = GAMES.map((kit) => kit.game);

/** Returns the built-in packs and those in the given folders or archives, which replace any of the same name. */
export async function packsWith(paths?: readonly string[]): Promise<CompiledPack[]> {
  if (!paths && existsSync(MANIFEST_FILE)) console.error("This folder's pack is not loaded. To load it, add --pack .");
  if (!paths?.length) return [...BUILT_IN_PACKS];
  const { compileOrThrow } = await import("@boxman/packs/compile");
  const { readExtraPack } = await import("./modding/read-pack.ts");
  const own = await Promise.all(paths.map(async (path) => compileOrThrow(await readExtraPack(path), games)));
  const replaced = ({ manifest }: CompiledPack): boolean => own.some((pack) => pack.manifest.name === manifest.name);
  return [...BUILT_IN_PACKS.filter((pack) => !replaced(pack)), ...own];
}

export function keysIn(packs: readonly CompiledPack[]): ProfileKeys {
  return profileKeys(games, joinRows(packs));
}

async function namedProfile(name: string, keys: ProfileKeys): Promise<Profile> {
  if (Object.hasOwn(PROFILES, name)) return PROFILES[name] as Profile;
  if (/[./\\]/.test(name)) return (await import("./read-profile.ts")).readProfile(name, games, keys);
  throw new BoxmanError(
    "UNKNOWN_PROFILE",
    `There is no profile "${name}". Give a file, or ${Object.keys(PROFILES).join(", ")}.`,
  );
}

export function isPackMode(mode: string | undefined): mode is string {
  return mode !== undefined && mode !== "free" && mode !== "run";
}

function modeProfile(packs: readonly CompiledPack[], name: string, profile: string | undefined): Profile {
  if (profile !== undefined) throw new BoxmanError("WRONG_USE", "A mode has its own profile, so leave out --profile.");
  const rows = joinRows(packs);
  const { id, game } = modeNamed(rows, name, packs.at(-1)?.manifest.name);
  return new ModeProfiles(games.find((each) => each.id === game) as Game, rows).resolve(id, PROFILES);
}

function setting(text: string): [string, Profile[string]] {
  const [, key, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!key || !value) throw new BoxmanError("INVALID_SETTING", `--set takes KEY=VALUE, not "${text}".`);
  if (value === "true" || value === "false") return [key, value === "true"];
  return [key, Number.isNaN(Number(value)) ? value : Number(value)];
}

/** Returns the packs and the fully resolved profile that the options ask for. */
export async function variantOf({ pack, trust, profile, mode, set = [] }: VariantOptions): Promise<Variant> {
  const packs = await packsWith(pack);
  const keys = keysIn(packs);
  const { [MODE_KEY]: id, ...values } = isPackMode(mode)
    ? modeProfile(packs, mode, profile)
    : await namedProfile(profile ?? DEFAULT_PROFILE, keys);
  const resolved = resolveProfile(games, keys, { ...values, ...Object.fromEntries(set.map(setting)) });
  return { packs, profile: id === undefined ? resolved : { ...resolved, [MODE_KEY]: id }, trust };
}

/** Returns the packs that `--pack` added. */
export function ownPacks({ packs }: Pick<Variant, "packs">): CompiledPack[] {
  return packs.filter((pack) => !BUILT_IN_PACKS.includes(pack));
}

export function gameOfMode({ packs, profile }: Variant): string | undefined {
  return joinRows(packs).modes.find(({ id }) => id === profile[MODE_KEY])?.game;
}

/** A command that names no game is for that of its mode, or else of its last `--pack`, or else for the first game. */
export function defaultGame(variant: Variant): string {
  return gameOfMode(variant) ?? ownPacks(variant).at(-1)?.manifest.game ?? (games[0] as Game).id;
}

export function catalogOf({ packs, trust }: Pick<Variant, "packs" | "trust">): Catalog {
  return loadPacks(packs, trust ? packs : BUILT_IN_PACKS);
}

/** Returns the full ids of the named products. If several packs have a name, the last pack's product is used. */
export function productIds({ packs }: Variant, game: string, names: readonly string[] = []): string[] {
  const ids = joinRows(packs).products.flatMap((def) => (def.game === game ? [def.id] : []));
  return names.map((name) => resolveId(name, ids, packs.at(-1)?.manifest.name));
}
