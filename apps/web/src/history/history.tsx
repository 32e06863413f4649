"use client";

import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { PageHeading } from "#front/page-heading.tsx";
import { wordsOf } from "#games/words.ts";
import { money } from "#table/pieces/money.ts";
import { Panel, Stat } from "#table/pieces/panel.tsx";
import { capitalised } from "#table/shell/table-title.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Empty, Failed, Loading } from "#ui/states.tsx";
import { PastTableRow } from "./past-table.tsx";

function NothingYet(): ReactNode {
  return (
    <Empty
      title="Nothing played yet"
      action={
        <LinkButton href="/" variant="primary">
          Start a run
        </LinkButton>
      }
    >
      Every table that you sit at is kept here, with its replay.
    </Empty>
  );
}

function Played(): ReactNode {
  const trpc = useTRPC();
  const statistics = useQuery(trpc.history.statistics.queryOptions());
  const past = useInfiniteQuery(trpc.history.tables.infiniteQueryOptions({}, { getNextPageParam: ({ next }) => next }));
  if (past.error) return <Failed error={past.error} onRetry={past.refetch} />;
  if (!past.data) return <Loading />;
  const tables = past.data.pages.flatMap((page) => page.tables);
  if (tables.length === 0) return <NothingYet />;
  return (
    <>
      {statistics.error && <Failed error={statistics.error} onRetry={statistics.refetch} />}
      {statistics.data?.map(({ game, runs, wins, plays, bestStage, bestScore }) => (
        <Panel key={game} title={`${capitalised(game)} runs`}>
          <div className="grid grid-cols-3 gap-2 sm:grid-cols-5">
            {Object.entries({
              Runs: runs,
              Won: wins,
              [`${capitalised(wordsOf(game).play)}s`]: plays,
              [`Best ${wordsOf(game).stage}`]: bestStage,
              "Best score": bestScore,
            }).map(([label, figure]) => (
              <Stat key={label} label={label}>
                {money(figure, 1e6)}
              </Stat>
            ))}
          </div>
        </Panel>
      ))}
      <Panel title="Tables">
        <ul className="grid grid-cols-1 gap-2">
          {tables.map((table) => (
            <PastTableRow key={`${table.id} ${table.joinedAt}`} table={table} />
          ))}
        </ul>
        {past.hasNextPage && (
          <Button variant="ghost" disabled={past.isFetchingNextPage} onClick={() => past.fetchNextPage()}>
            Earlier tables
          </Button>
        )}
      </Panel>
    </>
  );
}

export function History(): ReactNode {
  const { data: me, error, refetch } = useQuery(useTRPC().account.me.queryOptions());
  const guest = me?.role === "guest";
  return (
    <div className="mx-auto grid max-w-3xl grid-cols-1 gap-4">
      <PageHeading
        title="History"
        lead={
          guest
            ? "You are a guest, so only this browser can find these tables."
            : "Your tables, your runs and their replays."
        }
      >
        {guest && <LinkButton href="/sign-up?next=/history">Sign up to keep them</LinkButton>}
      </PageHeading>
      {error ? (
        <Failed error={error} onRetry={refetch} />
      ) : me === undefined ? (
        <Loading />
      ) : me ? (
        <Played />
      ) : (
        <NothingYet />
      )}
    </div>
  );
}
