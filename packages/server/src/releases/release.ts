import { BoxmanError, type Catalog, didYouMean, type Game, type GameController, type Profile } from "@boxman/engine";
import type { CompiledPack, PackSource } from "@boxman/packs";

/** Every release has a profile of this name, which a table plays unless it asks for another. */
export const DEFAULT_PROFILE = "standard";

export type Profiles = Readonly<Record<string, Profile>>;

/** The content that ships with a build. */
export interface BuiltIn {
  readonly packs: readonly CompiledPack[];
  /** Each pack's files, by the pack's name. */
  readonly sources: Readonly<Record<string, PackSource>>;
  readonly profiles: Profiles;
}

/** A release that has been loaded and is ready to play. */
export class Release {
  readonly id: string;
  /** The packs are in the order in which they load. */
  readonly packs: readonly CompiledPack[];
  /** Each profile has a value for every key. */
  readonly profiles: Profiles;
  readonly catalog: Catalog;
  private readonly games: readonly Game[];
  private readonly controllers = new Map<string, GameController>();

  constructor(
    id: string,
    packs: readonly CompiledPack[],
    profiles: Profiles,
    catalog: Catalog,
    games: readonly Game[],
  ) {
    this.id = id;
    this.packs = packs;
    this.profiles = profiles;
    this.catalog = catalog;
    this.games = games;
  }

  controller(gameId: string, profileName: string): GameController {
    const key = `${gameId} ${profileName}`;
    let controller = this.controllers.get(key);
    if (!controller) {
      const game = this.games.find(({ id }) => id === gameId);
      if (!game)
        throw unknown(
          "game",
          gameId,
          this.games.map(({ id }) => id),
        );
      if (!Object.hasOwn(this.profiles, profileName)) throw unknown("profile", profileName, Object.keys(this.profiles));
      controller = game.controller(this.catalog, this.profiles[profileName]);
      this.controllers.set(key, controller);
    }
    return controller;
  }
}

function unknown(what: "game" | "profile", name: string, known: readonly string[]): BoxmanError {
  const hint = didYouMean(name, known) || ` There is ${known.join(", ")}.`;
  return new BoxmanError(`UNKNOWN_${what.toUpperCase()}`, `There is no ${what} ${JSON.stringify(name)}.${hint}`);
}
