import type { PastTable, RunSummary } from "@boxman/server";
import type { ReactNode } from "react";
import { TableRow } from "#front/table-row.tsx";
import { money } from "#table/pieces/money.ts";
import { capitalised, tableTitle } from "#table/shell/table-title.ts";
import { Badge } from "#ui/badge.tsx";
import { LinkButton } from "#ui/button.tsx";

export function Outcome({ run }: { readonly run: RunSummary }): ReactNode {
  return <Badge tone={run.won ? "accent" : "muted"}>{run.won ? "Won" : capitalised(run.ended)}</Badge>;
}

export function PastTableRow({ table }: { readonly table: PastTable }): ReactNode {
  const { id, game, run, closed, summary, joinedAt, role, kind } = table;
  const notes = [
    tableTitle(table),
    new Date(joinedAt).toLocaleDateString(),
    role === "spectator" && "watched",
    kind !== "live" && kind,
    run?.ranked === false && "unranked",
  ];
  return (
    <TableRow
      game={game}
      title={run ? `Scored ${money(run.score)}` : summary}
      detail={notes.filter(Boolean).join(" · ")}
    >
      {run && <Outcome run={run} />}
      <LinkButton
        href={`/${closed ? "replay" : "table"}/${id}`}
        prefetch={false}
        size="sm"
        variant={closed ? "secondary" : "primary"}
      >
        {closed ? "Replay" : "Resume"}
      </LinkButton>
    </TableRow>
  );
}
