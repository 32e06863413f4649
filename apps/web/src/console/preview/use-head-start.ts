import { useEffect } from "react";
import { api } from "#api/client.ts";
import { useScopeChoice } from "../parts/scope.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

/** Has the server play the live side of a preview in advance, for the game and the profile on the screen. */
export function useHeadStart(): void {
  const { live } = useWorkspace();
  const {
    game: { id: game },
    profile,
  } = useScopeChoice({ withModes: true });
  useEffect(() => {
    // Ignore a failure, because it only makes the next preview slower.
    if (live.release) api.console.lab.ready.mutate({ game, profile }).catch(() => {});
  }, [live.release, game, profile]);
}
