import { progressText } from "@boxman/engine";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import type { ReactNode } from "react";
import type { Inputs } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { wordsOf } from "#games/words.ts";
import { HideRunButton } from "#moderation/hide-run-button.tsx";
import { ReportButton } from "#moderation/report-button.tsx";
import { namesToReport } from "#moderation/subjects.ts";
import { money } from "#table/pieces/money.ts";
import { LinkButton } from "#ui/button.tsx";
import { Empty, Failed, Loading } from "#ui/states.tsx";
import { Outcome } from "./past-table.tsx";

const PODIUM = 3;

export type BoardName = Inputs["history"]["bestRuns"];

/** Lists a board's runs. Set `closed` if no new run can be started on it. */
export function Board({ of, closed }: { readonly of: BoardName; readonly closed: boolean }): ReactNode {
  const { data: runs, error, refetch } = useQuery(useTRPC().history.bestRuns.queryOptions(of));
  if (error) return <Failed error={error} onRetry={refetch} />;
  if (!runs) return <Loading />;
  if (runs.length === 0 && closed) return <Empty title="No ranked run finished here" />;
  if (runs.length === 0) {
    return (
      <Empty
        title="The top spot is free"
        action={
          !of.event && (
            <LinkButton href="/" variant="primary">
              Start a run
            </LinkButton>
          )
        }
      >
        No ranked run has finished here yet.
      </Empty>
    );
  }
  const words = wordsOf(of.game);
  return (
    <ol className="grid grid-cols-1 gap-2">
      {runs.map((run) => (
        <li
          key={`${run.finishedAt} ${run.score} ${run.players}`}
          className="well flex flex-wrap items-center justify-end gap-x-3 gap-y-1 px-3 py-2"
        >
          <span
            className={clsx("w-7 text-center font-display text-2xl", run.rank <= PODIUM ? "text-brass" : "text-muted")}
          >
            {run.rank}
          </span>
          <div className="min-w-0 grow basis-48">
            <p className="wrap-anywhere font-medium">{run.players.join(", ")}</p>
            <p className="text-brass text-sm">{progressText(words, run)}</p>
          </div>
          <p className="flex items-center gap-2 text-muted text-xs max-sm:mr-auto max-sm:pl-10">
            {(run.won || run.ended) && <Outcome game={of.game} run={{ won: run.won, ended: run.ended ?? "" }} />}
            <span className="sm:w-22 sm:text-right">Score {money(run.score, 1e4)}</span>
          </p>
          <span className="flex">
            <ReportButton subjects={namesToReport(run.players)} />
            <HideRunButton
              run={{ partySize: of.partySize ?? 1, score: run.score, finishedAt: run.finishedAt }}
              players={run.players.join(", ")}
            />
          </span>
          <span className="flex w-20 justify-center">
            {run.roomId ? (
              <LinkButton href={`/replay/${run.roomId}`} prefetch={false} size="sm">
                Replay
              </LinkButton>
            ) : (
              <span className="text-muted text-xs">{of.day ? "No replay yet" : "Private"}</span>
            )}
          </span>
        </li>
      ))}
    </ol>
  );
}
