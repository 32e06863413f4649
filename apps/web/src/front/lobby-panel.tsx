import { useSubscription } from "@trpc/tanstack-react-query";
import { type ReactNode, useState } from "react";
import { api, type Outputs } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { tableTitle } from "#table/shell/table-title.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Failed, Problem } from "#ui/states.tsx";
import { useTask } from "#ui/use-task.ts";
import { TableRow } from "./table-row.tsx";

type Page = Outputs["lobby"]["list"];

/** Lists the public tables in play, if there are any. The first page updates live, and later pages are fetched once. */
export function LobbyPanel(): ReactNode {
  const { data: first, error, reset } = useSubscription(useTRPC().lobby.watch.subscriptionOptions());
  const [later, setLater] = useState<readonly Page[]>([]);
  const task = useTask();
  const pages = first ? [first, ...later] : [];
  const tables = pages
    .flatMap((page) => page.tables)
    .filter((table, index, all) => all.findIndex(({ id }) => id === table.id) === index);
  const cursor = pages.at(-1)?.next;
  if (tables.length === 0 && !error) return null;
  return (
    <Panel title="Lobby">
      {error && <Failed error={error} onRetry={reset} />}
      <ul className="grid grid-cols-1 gap-2 empty:hidden">
        {tables.map((table) => (
          <TableRow
            key={table.id}
            game={table.game}
            title={`${table.host}’s table · ${table.summary}`}
            detail={`${tableTitle(table)} · ${table.players} playing, ${table.spectators} watching`}
          >
            <LinkButton href={`/table/${table.id}`} prefetch={false} size="sm">
              {table.openRoles.some((role) => role !== "spectator") ? "Join" : "Watch"}
            </LinkButton>
          </TableRow>
        ))}
      </ul>
      <Problem>{task.error}</Problem>
      {cursor && (
        <Button
          variant="ghost"
          onClick={task.handler(async () => setLater([...later, await api.lobby.list.query({ cursor })]))}
        >
          More tables
        </Button>
      )}
    </Panel>
  );
}
