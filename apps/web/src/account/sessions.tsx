import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Problem } from "#ui/states.tsx";
import { useTask } from "#ui/use-task.ts";

const day = (time: number): string => new Date(time).toLocaleDateString();

export function Sessions(): ReactNode {
  const { data: sessions = [], error, refetch } = useQuery(useTRPC().account.sessions.queryOptions());
  const task = useTask();
  const end = (id?: string): ReturnType<typeof task.handler> =>
    task.handler(() => api.account.endSessions.mutate({ id }).then(() => refetch()));
  return (
    <Panel title="Where you are signed in" className="gap-3 p-5">
      <ul className="grid grid-cols-1 gap-2 empty:hidden">
        {sessions.map(({ id, current, device, address, signedInAt, usedAt }) => (
          <li key={id} className="well flex items-center gap-3 px-3 py-2 text-sm">
            <div className="min-w-0 flex-1">
              <p className="font-medium">{device ?? "An unknown device"}</p>
              <p className="wrap-anywhere text-muted text-xs">
                Signed in {day(signedInAt)}
                {address && ` from ${address}`}
                {!current && ` · last used about ${day(usedAt)}`}
              </p>
            </div>
            {current ? (
              <Badge tone="accent">This device</Badge>
            ) : (
              <Button size="sm" aria-label={`End the session on ${device ?? "an unknown device"}`} onClick={end(id)}>
                End
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Problem>{task.error ?? error?.message}</Problem>
      {sessions.length > 2 && (
        <Button className="self-start" onClick={end()}>
          End all the others
        </Button>
      )}
    </Panel>
  );
}
