import {
  BoxmanError,
  type Catalog,
  didYouMean,
  type Game,
  type GameController,
  isModeId,
  type ModeInfo,
  ModeProfiles,
  modeInfo,
  type Profile,
  type Profiles,
  rowsOf,
} from "@boxman/engine";
import type { CompiledPack, PackSource } from "@boxman/packs";

/** Every release has a profile of this name, which a table plays unless it asks for another. */
export const DEFAULT_PROFILE = "standard";

/** The content that ships with a build. */
export interface BuiltIn {
  readonly packs: readonly CompiledPack[];
  /** Each pack's files, by the pack's name. */
  readonly sources: Readonly<Record<string, PackSource>>;
  /** Each profile holds only what it sets itself, which may be the profile that it extends. */
  readonly profiles: Profiles;
}

/** A release that has been loaded and is ready to play. */
export class Release {
  readonly id: string;
  /** The packs are in the order in which they load. */
  readonly packs: readonly CompiledPack[];
  /** Each profile has a value for every key. */
  readonly profiles: Profiles;
  /** The profiles that extend another, as they were written: each has `extends`, and the values that it sets itself. */
  readonly extending: Profiles;
  readonly catalog: Catalog;
  private readonly games: readonly Game[];
  private readonly controllers = new Map<string, GameController>();
  private modeList: ModeInfo[] | undefined;

  constructor(
    id: string,
    packs: readonly CompiledPack[],
    profiles: Profiles,
    catalog: Catalog,
    games: readonly Game[],
    extending: Profiles = {},
  ) {
    this.id = id;
    this.packs = packs;
    this.profiles = profiles;
    this.extending = extending;
    this.catalog = catalog;
    this.games = games;
  }

  /** Lists the modes that the release's packs define, in load order. */
  modes(): ModeInfo[] {
    const rows = rowsOf(this.catalog);
    this.modeList ??= (rows.modes ?? []).map(({ game, id }) => modeInfo(rows, game, id));
    return this.modeList;
  }

  /** Returns the controller for a game under a profile. A mode's profile goes by the mode's id. */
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
      controller = game.controller(this.catalog, this.profile(game, profileName));
      this.controllers.set(key, controller);
    }
    return controller;
  }

  private profile(game: Game, name: string): Profile {
    if (Object.hasOwn(this.profiles, name)) return this.profiles[name] as Profile;
    if (isModeId(name)) return new ModeProfiles(game, rowsOf(this.catalog)).resolve(name, this.profiles);
    throw unknown("profile", name, Object.keys(this.profiles));
  }
}

function unknown(what: "game" | "profile", name: string, known: readonly string[]): BoxmanError {
  const hint = didYouMean(name, known) || ` There is ${known.join(", ")}.`;
  return new BoxmanError(`UNKNOWN_${what.toUpperCase()}`, `There is no ${what} ${JSON.stringify(name)}.${hint}`);
}
