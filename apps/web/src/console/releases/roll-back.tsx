import { useQuery, useQueryClient } from "@tanstack/react-query";
import { RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { toast } from "#ui/toast.tsx";
import { useLaunches } from "../launches/launch-list.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { type Api, useMayPublish, useWorkspace } from "../workspace/workspace.ts";

/** Says what a rollback does beyond changing the release, since stopping a rollout or starting a season cannot be undone. */
function RollBackDialog({ to, onClose }: { readonly to: number; onClose(): void }): ReactNode {
  const [trpc, queries] = [useTRPC(), useQueryClient()];
  // The server refuses if a colleague publishes while this is open.
  const [after] = useState(useWorkspace().live.number);
  const pending = useLaunches().data?.filter(({ state }) => state !== "stopped") ?? [];
  const startsSeason = useQuery(trpc.console.releases.rollBackStartsSeason.queryOptions({ to }, { gcTime: 0 }));
  const rollBack = async (): Promise<void> => {
    try {
      const made = await api.console.releases.rollBack.mutate({ to, after });
      toast(`Release ${made} is live, as a copy of release ${to}.`, "good");
    } finally {
      await queries.invalidateQueries(trpc.console.releases.pathFilter());
    }
  };
  return (
    <FormDialog
      title={`Roll back to release ${to}?`}
      action="Roll back now"
      disabled={startsSeason.isPending}
      onSubmit={rollBack}
      onClose={onClose}
    >
      <p>
        Every new table plays release {to} in place of release {after}. Open tables keep theirs.
      </p>
      {pending.map(({ id, name, state }) => (
        <p key={id} className="wrap-anywhere text-warn">
          This stops the {state === "staged" ? "rollout" : "schedule"} of “{name}”.
        </p>
      ))}
      {startsSeason.data && (
        <p className="text-warn">This goes back across an upgrade, so it starts a new season with empty boards.</p>
      )}
    </FormDialog>
  );
}

interface RollBackProps {
  readonly publication: Api["releases"]["get"];
  /** Puts the release's number in the label, for a button that is not beside its release. */
  readonly named?: boolean;
}

export function RollBack({ publication: { number, release }, named }: RollBackProps): ReactNode {
  const { live } = useWorkspace();
  const mayPublish = useMayPublish();
  const [asking, setAsking] = useState(false);
  if (number >= live.number) return <Badge tone="good">Live</Badge>;
  if (release === live.release) return <Badge>Same as live</Badge>;
  if (!mayPublish) return null;
  return (
    <>
      <Button size="sm" aria-label={`Roll back to release ${number}`} onClick={() => setAsking(true)}>
        <RotateCcw /> Roll back{named && ` to release ${number}`}
      </Button>
      {asking && <RollBackDialog to={number} onClose={() => setAsking(false)} />}
    </>
  );
}
