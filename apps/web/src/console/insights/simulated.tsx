import { useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { api, type Inputs } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { TaskButton } from "../parts/controls.tsx";
import { useJobs } from "../parts/jobs.tsx";
import { type Api, gameOf, useWorkspace } from "../workspace/workspace.ts";

const RUNS = 2000;

export interface Simulated {
  readonly report: Api["lab"]["simulated"] | undefined;
  /** This is false until the best bot has played enough runs. Until then, the figures may be those of a preview. */
  readonly isFinal: boolean;
  /** How far the simulation has got, from 0 to 1, or undefined if none is running. */
  readonly share: number | undefined;
  readonly error: string | undefined;
  start(): Promise<void>;
  cancel(): Promise<void>;
}

/** Returns the bot's figures for a release. They come from an earlier simulation, or from one that `start` begins. */
export function useSimulated(scope: Inputs["console"]["lab"]["simulated"]): Simulated {
  const stored = useQuery(useTRPC().console.lab.simulated.queryOptions(scope));
  const { job, report, busy, show } = useJobs("simulations", scope.release);
  const own = job && Object.entries(scope).every(([name, value]) => job.input[name as keyof typeof scope] === value);
  const [best] = gameOf(useWorkspace(), scope.game).bots;
  const bestRuns = (figures: Simulated["report"]): number => (figures && figures.bot === best ? figures.runs : 0);
  const shown = own && report && bestRuns(report) >= bestRuns(stored.data) ? report : stored.data;
  return {
    report: shown,
    isFinal: bestRuns(shown) >= RUNS,
    share: own && busy ? (job.progress?.share ?? 0) : undefined,
    error: (own && job.error) || undefined,
    start: async () => show(await api.console.lab.simulateRelease.mutate({ ...scope, runs: RUNS })),
    cancel: () => api.console.lab.cancel.mutate({ id: job?.id ?? "" }),
  };
}

export function SimulateRelease({
  simulated: { report, isFinal, share, error, start, cancel },
}: {
  readonly simulated: Simulated;
}): ReactNode {
  if (share !== undefined) {
    return (
      <TaskButton size="sm" work={cancel}>
        Cancel the simulation ({Math.round(share * 100)}%)
      </TaskButton>
    );
  }
  if (report === undefined || isFinal) return null;
  return (
    <>
      {error && <span className="text-bad text-xs">{error}</span>}
      <TaskButton size="sm" work={start}>
        <Play /> Simulate
      </TaskButton>
    </>
  );
}
