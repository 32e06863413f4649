import { BoxmanError, type GameController, type Profile } from "@boxman/engine";
import type { GameKit, Sessions } from "@boxman/engine/kit";
import { type CompiledPack, loadPacks } from "@boxman/packs";
import { loadInterpreted } from "@boxman/packs/interpreter";
import type { FiringWatch } from "./runs/firing.ts";

/** A variant is what the lab measures: some packs under a profile. It is plain JSON. */
export interface Variant {
  readonly packs: readonly CompiledPack[];
  readonly profile: Profile;
  /** If true, every pack runs outside the sandbox. Use it only for an author's own folder. */
  readonly trust?: boolean;
}

/** The lab is given these games and packs in each thread. */
export interface LabHost {
  readonly games: readonly GameKit[];
  /** These packs ship with this build, so they need no sandbox. */
  readonly builtIn: readonly CompiledPack[];
  /** A task that cannot be split tells this what share of it is done. */
  onTaskProgress?(share: number): void;
}

export function kitOf({ games }: LabHost, game: string): GameKit {
  const kit = games.find((each) => each.game.id === game);
  if (kit) return kit;
  throw new BoxmanError(
    "UNKNOWN_GAME",
    `There is no game "${game}". There is ${games.map((each) => each.game.id).join(", ")}.`,
  );
}

/** A variant is sent to a worker as one JSON string, in which each built-in pack is only its hash. */
export type SerialisedVariant = string;

interface Serialised extends Omit<Variant, "packs"> {
  readonly game: string;
  readonly packs: readonly (CompiledPack | string)[];
}

export function serialiseVariant(
  { builtIn }: LabHost,
  game: string,
  { packs, profile, trust }: Variant,
): SerialisedVariant {
  const own = packs.map((pack) => (builtIn.some(({ hash }) => hash === pack.hash) ? pack.hash : pack));
  return JSON.stringify({ game, packs: own, profile, trust } satisfies Serialised);
}

/** Holds what one of the lab's threads keeps between tasks. */
export interface LabThread extends LabHost {
  /** Bots appraise the products once for each controller, so reusing a controller saves about a sixth of the time. */
  readonly controllers: Map<string, GameController>;
  readonly firing: FiringWatch;
  /**
   * The last strategy is kept because it remembers the rolls that it has played, which makes it several times faster.
   */
  strategy?: { readonly key: string; readonly sessions: Sessions };
}

const CONTROLLERS_KEPT = 8;

export interface ControllerNeeds {
  /** If true, the thread's `firing` sees the products' hooks. */
  readonly watched?: boolean;
  /** If false, the controller checks every action and words every card and refusal, as a live table's does. */
  readonly quiet?: boolean;
}

export function controllerOf(
  thread: LabThread,
  serialised: SerialisedVariant,
  { watched = false, quiet = true }: ControllerNeeds = {},
): GameController {
  const { controllers, builtIn } = thread;
  const key = `${watched} ${quiet} ${serialised}`;
  const known = controllers.get(key);
  if (known) return known;
  const { game, profile, trust, ...variant } = JSON.parse(serialised) as Serialised;
  const packs = variant.packs.flatMap((pack) =>
    typeof pack === "string" ? builtIn.filter(({ hash }) => hash === pack) : [pack],
  );
  const loaded = loadPacks(packs, trust ? packs : builtIn, loadInterpreted);
  const catalog = watched ? thread.firing.watched(loaded) : loaded;
  const controller = kitOf(thread, game).game.controller(catalog, profile, { quiet });
  if (controllers.size >= CONTROLLERS_KEPT) controllers.clear();
  controllers.set(key, controller);
  return controller;
}
