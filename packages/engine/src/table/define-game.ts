import { ACTIVATE, ANSWER, TAKE_WARE } from "../actions/answers.ts";
import { BENCH_PRODUCT } from "../actions/bench.ts";
import { CANCEL_CHOICE, CHOOSE } from "../actions/choose.ts";
import { LOCK_PRODUCTS } from "../actions/lock.ts";
import { FORCE_DRAWS } from "../actions/rig.ts";
import { GRANT_PRODUCT } from "../actions/take.ts";
import type { Catalog } from "../catalog/catalog.ts";
import type { GameInfo } from "../catalog/game-info.ts";
import type { Profile } from "../profile/profile.ts";
import { type ControllerOptions, GameController } from "./controller.ts";
import type { GameSpec } from "./game.ts";
import type { PublicState, TableCore } from "./state.ts";

export interface Game<S extends TableCore = TableCore, R = unknown, V = unknown>
  extends GameSpec<S, PublicState, R, V>,
    Omit<GameInfo, "needs"> {
  /** Makes a controller for this game with one catalog and profile. That takes milliseconds, so reuse the result. */
  controller(catalog: Catalog, profile?: Profile, options?: ControllerOptions): GameController<S, R, V>;
}

/** Completes a game with the actions that every game has. An action of the game's own overrides one of the same type. */
export function defineGame<S extends TableCore, P extends PublicState, R, V>(
  spec: GameSpec<S, P, R, V>,
): Game<S, R, V> {
  const actions = {
    CHOOSE,
    CANCEL_CHOICE,
    ANSWER,
    TAKE_WARE,
    ACTIVATE,
    BENCH_PRODUCT,
    LOCK_PRODUCTS,
    GRANT_PRODUCT,
    FORCE_DRAWS,
    ...spec.actions,
  };
  const game = { ...spec.authority, ...spec, actions } as GameSpec<S, PublicState, R, V> & GameInfo;
  return {
    ...game,
    controller: (catalog, profile = {}, options) => new GameController(game, catalog, profile, options),
  };
}
