import { progressText } from "@boxman/engine";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { wordsOf } from "#games/words.ts";
import { useTable } from "../play/table-context.ts";
import { useLoaded } from "../room/use-loaded.ts";

/** Says what a run is ranked by, and its place if it is among those that its board lists. */
export function Standing({ partySize }: { readonly partySize: number }): ReactNode {
  const { game, profile, rules, season, event, day, ranked, closed, progress } = useTable().room;
  const { value: board } = useLoaded(`${ranked && closed}`, async () =>
    ranked && closed ? api.history.bestRuns.query({ game, profile, rules, season, event, day, partySize }) : [],
  );
  if (progress?.playsToClear == null) return null;
  const { cleared, playsToClear } = progress;
  // Runs that tie share a place, so any of them gives this one's.
  const rank = board?.find((run) => run.cleared === cleared && run.playsToClear === playsToClear)?.rank;
  return (
    <p className="mt-1 font-medium">
      {progressText(wordsOf(game), { cleared, playsToClear })}.{" "}
      {!ranked && <span className="font-normal text-muted">This run is unranked.</span>}
      {cleared > 0 && rank && <span className="text-brass">That is number {rank} on its board.</span>}
    </p>
  );
}
