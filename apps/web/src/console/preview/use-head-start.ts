import { useEffect } from "react";
import { api } from "#api/client.ts";
import { useGameChoice, useProfileChoice } from "../parts/scope.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

/** Has the lab play the live side of a preview while a designer looks and edits, for the game and the profile on screen. */
export function useHeadStart(): void {
  const { live, profiles } = useWorkspace();
  const [{ id: game }] = useGameChoice();
  const [profile] = useProfileChoice(profiles);
  useEffect(() => {
    // Without it a preview is only slower, so a failure is not worth a designer's attention.
    if (live.release) api.console.lab.ready.mutate({ game, profile }).catch(() => {});
  }, [live.release, game, profile]);
}
