import { progressText } from "@boxman/engine";
import type { PastTable, RunSummary } from "@boxman/server";
import type { ReactNode } from "react";
import { eventPath } from "#events/event-path.ts";
import { TableRow } from "#front/table-row.tsx";
import { wordsOf } from "#games/words.ts";
import { money } from "#table/pieces/money.ts";
import { capitalised, tableTitle } from "#table/shell/table-title.ts";
import { Badge } from "#ui/badge.tsx";
import { LinkButton } from "#ui/button.tsx";

export function Outcome({
  game,
  run,
}: {
  readonly game: string;
  readonly run: Pick<RunSummary, "won" | "ended">;
}): ReactNode {
  const ending = wordsOf(game).endings[run.ended] ?? capitalised(run.ended);
  return <Badge tone={run.won ? "accent" : "muted"}>{run.won ? "Won" : ending}</Badge>;
}

export function PastTableRow({ table }: { readonly table: PastTable }): ReactNode {
  const { id, game, run, closed, sealed, seated, summary, joinedAt, role, kind } = table;
  const notes = [
    tableTitle(table),
    new Date(joinedAt).toLocaleDateString(),
    run && `scored ${money(run.score, 1e6)}`,
    role === "spectator" && "watched",
    kind !== "live" && kind,
    run?.ranked === false && "unranked",
  ];
  return (
    <TableRow
      game={game}
      title={run ? progressText(wordsOf(game), run) : summary}
      detail={notes.filter(Boolean).join(" · ")}
    >
      {run && <Outcome game={game} run={run} />}
      <LinkButton
        href={closed && sealed ? eventPath("daily", table) : `/${closed ? "replay" : "table"}/${id}`}
        prefetch={false}
        size="sm"
        variant={seated ? "primary" : "secondary"}
      >
        {closed ? (sealed ? "Board" : "Replay") : seated ? "Resume" : "Visit"}
      </LinkButton>
    </TableRow>
  );
}
