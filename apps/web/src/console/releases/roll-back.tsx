import { useQueryClient } from "@tanstack/react-query";
import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Badge } from "#ui/badge.tsx";
import { toast } from "#ui/toast.tsx";
import { useLaunches } from "../launches/launch-list.tsx";
import { TaskButton } from "../parts/controls.tsx";
import { type Api, useMayPublish, useWorkspace } from "../workspace/workspace.ts";

/** Rolls back without asking for confirmation, because a rollback can itself be rolled back. */
export function RollBack({
  publication: { number, release },
  named,
}: {
  readonly publication: Api["releases"]["get"];
  /** Puts the release's number in the label, for a button that is not beside its release. */
  readonly named?: boolean;
}): ReactNode {
  const { live } = useWorkspace();
  const trpc = useTRPC();
  const queries = useQueryClient();
  const mayPublish = useMayPublish();
  const pending = useLaunches().data?.filter(({ state }) => state !== "stopped") ?? [];
  if (number >= live.number) return <Badge tone="good">Live</Badge>;
  if (release === live.release) return <Badge>Same as live</Badge>;
  if (!mayPublish) return null;
  const rollBack = async (): Promise<void> => {
    try {
      const made = await api.console.releases.rollBack.mutate({ to: number, after: live.number });
      toast(`Release ${made} is live, as a copy of release ${number}.`, "good");
      for (const { name } of pending) toast(`That has stopped “${name}”.`);
    } finally {
      await queries.invalidateQueries(trpc.console.releases.pathFilter());
    }
  };
  return (
    <TaskButton size="sm" aria-label={`Roll back to release ${number}`} work={rollBack}>
      <RotateCcw /> Roll back{named && ` to release ${number}`}
    </TaskButton>
  );
}
