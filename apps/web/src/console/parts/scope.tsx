import type { ModeDef } from "@boxman/engine";
import { DEFAULT_PROFILE } from "@boxman/server/editing";
import type { ReactNode } from "react";
import { useParam } from "#ui/use-param.ts";
import { useTouchedScopes } from "../preview/touched-scopes.ts";
import { type GameInfo, gameOf, useWorkspace, type Workspace } from "../workspace/workspace.ts";
import { Picker } from "./controls.tsx";

/** Returns the game that the page's address names, and a picker that changes it. */
export function useGameChoice(usual?: string): [GameInfo, ReactNode] {
  const workspace = useWorkspace();
  const [id, setId] = useParam("game", usual);
  const game = gameOf(workspace, id);
  const options = workspace.games.map(({ id, name }) => [id, name] as const);
  return [game, <Picker key="game" label="Game" options={options} value={game.id} onChange={setId} />];
}

/** Names a game with a profile or a mode, as in "Craps, hard". */
export function scopeName(workspace: Workspace, { game, profile }: { game: string; profile: string }): string {
  const mode = workspace.catalog.modes.find(({ id }) => id === profile);
  return `${gameOf(workspace, game).name}, ${mode?.name ?? profile}`;
}

type Choice = readonly [value: string, label: string];

/** Lists the profiles and then one game's modes. A mode's id can be used wherever a profile is played or measured. */
export function waysToPlay(profiles: readonly string[], modes: readonly ModeDef[], game: string): Choice[] {
  const own = modes.filter((mode) => mode.game === game);
  return [
    ...profiles.map((name): Choice => [name, name]),
    ...own.map(({ id, name }): Choice => [id, `${name} (mode)`]),
  ];
}

export function useProfileChoice(options: readonly (string | Choice)[], usual = DEFAULT_PROFILE): [string, ReactNode] {
  const [wanted, setProfile] = useParam("profile", usual);
  const profile = options.some((each) => (typeof each === "string" ? each : each[0]) === wanted)
    ? wanted
    : DEFAULT_PROFILE;
  return [profile, <Picker key="profile" label="Profile" options={options} value={profile} onChange={setProfile} />];
}

/** Returns the game and the profile to measure, and their pickers. They start on something that the draft changes. */
export function useScopeChoice({ withModes = false } = {}): { game: GameInfo; profile: string; pickers: ReactNode[] } {
  const { profiles, catalog } = useWorkspace();
  const touched = useTouchedScopes();
  const [game, gamePicker] = useGameChoice(touched[0]?.game);
  const [profile, profilePicker] = useProfileChoice(
    waysToPlay(profiles, withModes ? catalog.modes : [], game.id),
    touched.find((scope) => scope.game === game.id)?.profile,
  );
  return { game, profile, pickers: [gamePicker, profilePicker] };
}

/** Returns the chosen bot and its picker. The game's best bot is undefined, because requests use it by default. */
export function useBotChoice({ bots }: GameInfo, usual?: string): [string | undefined, ReactNode] {
  const [wanted, setBot] = useParam("bot");
  const bot = bots.find((name) => name === wanted) ?? usual;
  const options = bots.map((name) => [name, `${name} bot`] as const);
  return [bot, <Picker key="bot" label="Bot" options={options} value={bot ?? bots[0] ?? ""} onChange={setBot} />];
}
