import { useQuery, useQueryClient } from "@tanstack/react-query";
import { EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Inputs } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Button } from "#ui/button.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";

interface HideRunButtonProps {
  readonly run: Inputs["console"]["moderation"]["setRunHidden"]["run"];
  readonly players: string;
}

/** Lets an admin take a run off the boards. Anyone else is shown nothing. */
export function HideRunButton({ run, players }: HideRunButtonProps): ReactNode {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const { data: me } = useQuery(trpc.account.me.queryOptions(undefined, { refetchOnMount: false }));
  const [asking, setAsking] = useState(false);
  if (me?.role !== "admin") return null;
  const hide = async (): Promise<void> => {
    await api.console.moderation.setRunHidden.mutate({ run, hidden: true });
    await queries.invalidateQueries(trpc.history.pathFilter());
  };
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        aria-label={`Hide the run of ${players}`}
        title="Hide"
        onClick={() => setAsking(true)}
      >
        <EyeOff />
      </Button>
      {asking && (
        <FormDialog
          title={`Hide the run of ${players}?`}
          description="It leaves the boards, and stays in its players’ history. You can put it back under Moderation in the console."
          action="Hide it"
          danger
          onSubmit={hide}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
