import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { PastTableRow } from "#history/past-table.tsx";
import { Panel } from "#table/pieces/panel.tsx";

const MOST_SHOWN = 4;

/** Lists the latest tables at which this visitor left something unfinished. */
export function YourTables(): ReactNode {
  const trpc = useTRPC();
  const { data: me } = useQuery(trpc.account.me.queryOptions());
  const { data } = useQuery(trpc.history.tables.queryOptions({}, { enabled: Boolean(me) }));
  const open = data?.tables.filter(({ seated }) => seated).slice(0, MOST_SHOWN) ?? [];
  if (open.length === 0) return null;
  return (
    <Panel title="Your tables">
      <ul className="grid grid-cols-1 gap-2">
        {open.map((table) => (
          <PastTableRow key={table.id} table={table} />
        ))}
      </ul>
    </Panel>
  );
}
