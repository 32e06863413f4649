import { BoxmanError, type GameController, type Profile } from "@boxman/engine";
import type { GameKit } from "@boxman/engine/kit";
import { type CompiledPack, loadPacks } from "@boxman/packs";

/** What is being measured: a catalog under a profile. It is plain JSON. */
export interface Variant {
  readonly packs: readonly CompiledPack[];
  readonly profile: Profile;
  /** Calls every pack directly. Only for an author's own folder. */
  readonly trust?: boolean;
}

/** What the lab is handed, in each thread. */
export interface LabHost {
  readonly games: readonly GameKit[];
  /** The packs that ship with this build, and so need no sandbox. */
  readonly builtIn: readonly CompiledPack[];
}

export function kitOf({ games }: LabHost, game: string): GameKit {
  const kit = games.find((each) => each.game.id === game);
  if (kit) return kit;
  throw new BoxmanError(
    "UNKNOWN_GAME",
    `There is no game "${game}". There is ${games.map((each) => each.game.id).join(", ")}.`,
  );
}

/** A variant as it crosses to a worker: one string, with each built-in pack as its hash alone. */
export type PackedVariant = string;

interface Packed extends Omit<Variant, "packs"> {
  readonly game: string;
  readonly packs: readonly (CompiledPack | string)[];
}

export function packVariant({ builtIn }: LabHost, game: string, { packs, profile, trust }: Variant): PackedVariant {
  const own = packs.map((pack) => (builtIn.some(({ hash }) => hash === pack.hash) ? pack.hash : pack));
  return JSON.stringify({ game, packs: own, profile, trust } satisfies Packed);
}

const KEPT = 8;
const controllers = new Map<PackedVariant, GameController>();
const catalogs = new Map<string, ReturnType<typeof loadPacks>>();

function kept<T>(cache: Map<string, T>, key: string, make: () => T): T {
  const value = cache.get(key) ?? make();
  if (!cache.has(key) && cache.size >= KEPT) cache.clear();
  cache.set(key, value);
  return value;
}

export function controllerOf(host: LabHost, packed: PackedVariant): GameController {
  return kept(controllers, packed, () => {
    const { game, profile, trust, ...variant } = JSON.parse(packed) as Packed;
    const packs = variant.packs.flatMap((pack) =>
      typeof pack === "string" ? host.builtIn.filter(({ hash }) => hash === pack) : [pack],
    );
    // Loading again would give new functions, which the compiler would have to warm up from cold.
    const catalog = kept(catalogs, JSON.stringify([trust, packs.map(({ hash }) => hash)]), () =>
      loadPacks(packs, trust ? packs : host.builtIn),
    );
    return kitOf(host, game).game.controller(catalog, profile, { quiet: true });
  });
}
