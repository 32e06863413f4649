import { useEffect } from "react";
import { api } from "#api/client.ts";
import { useGameChoice, useProfileChoice } from "../parts/scope.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

/** While a draft is open, has the lab play the live side of its preview for the game and the profile on screen. */
export function useHeadStart(): void {
  const { draft, live, profiles } = useWorkspace();
  const [{ id: game }] = useGameChoice();
  const [profile] = useProfileChoice(profiles);
  const against = draft && live.release;
  useEffect(() => {
    // Without it a preview is only slower, so a failure is not worth a designer's attention.
    if (against) api.console.lab.ready.mutate({ game, profile }).catch(() => {});
  }, [against, game, profile]);
}
