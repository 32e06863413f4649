import { DEFAULT_PROFILE } from "@boxman/server/editing";
import type { ReactNode } from "react";
import { useParam } from "#ui/use-param.ts";
import { useTouchedScopes } from "../preview/touched-scopes.ts";
import { type GameInfo, gameOf, useWorkspace } from "../workspace/workspace.ts";
import { Picker } from "./controls.tsx";

/** Returns the game that the page's address names, and a picker that changes it. */
export function useGameChoice(usual?: string): [GameInfo, ReactNode] {
  const workspace = useWorkspace();
  const [id, setId] = useParam("game", usual);
  const game = gameOf(workspace, id);
  const options = workspace.games.map(({ id, name }) => [id, name] as const);
  return [game, <Picker key="game" label="Game" options={options} value={game.id} onChange={setId} />];
}

export function useProfileChoice(profiles: readonly string[], usual = DEFAULT_PROFILE): [string, ReactNode] {
  const [wanted, setProfile] = useParam("profile", usual);
  const profile = profiles.includes(wanted) ? wanted : DEFAULT_PROFILE;
  return [profile, <Picker key="profile" label="Profile" options={profiles} value={profile} onChange={setProfile} />];
}

/** Returns the game and the profile to measure, and their pickers. They start on something that the draft changes. */
export function useScopeChoice(): { game: GameInfo; profile: string; pickers: ReactNode[] } {
  const touched = useTouchedScopes();
  const [game, gamePicker] = useGameChoice(touched[0]?.game);
  const [profile, profilePicker] = useProfileChoice(
    useWorkspace().profiles,
    touched.find((scope) => scope.game === game.id)?.profile,
  );
  return { game, profile, pickers: [gamePicker, profilePicker] };
}

/** Returns the chosen bot and its picker. The game's best bot is undefined, because requests use it by default. */
export function useBotChoice({ bots }: GameInfo): [string | undefined, ReactNode] {
  const [wanted, setBot] = useParam("bot");
  const bot = bots.slice(1).find((name) => name === wanted);
  const options = bots.map((name) => [name, `${name} bot`] as const);
  return [bot, <Picker key="bot" label="Bot" options={options} value={bot ?? bots[0] ?? ""} onChange={setBot} />];
}
