import { BoxmanError, type GameController, type Profile, type TableCore } from "@boxman/engine";
import type { GameKit, WagerKit } from "@boxman/engine/kit";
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

/** What one of the lab's threads keeps from task to task. */
export interface LabThread extends LabHost {
  /** Bots appraise the products once for each controller, so reusing a controller saves about a sixth of the time. */
  readonly controllers: Map<PackedVariant, GameController>;
  /** The strategy that was played last. It remembers the rolls that it has played, which is several times as fast. */
  strategy?: { readonly key: string; readonly begin: ReturnType<WagerKit<TableCore, unknown>["sessions"]> };
}

const CONTROLLERS_KEPT = 8;

export function controllerOf(thread: LabThread, packed: PackedVariant): GameController {
  const { controllers, builtIn } = thread;
  const known = controllers.get(packed);
  if (known) return known;
  const { game, profile, trust, ...variant } = JSON.parse(packed) as Packed;
  const packs = variant.packs.flatMap((pack) =>
    typeof pack === "string" ? builtIn.filter(({ hash }) => hash === pack) : [pack],
  );
  const catalog = loadPacks(packs, trust ? packs : builtIn);
  const controller = kitOf(thread, game).game.controller(catalog, profile, { quiet: true });
  if (controllers.size >= CONTROLLERS_KEPT) controllers.clear();
  controllers.set(packed, controller);
  return controller;
}
