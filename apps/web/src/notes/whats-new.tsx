"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { PageHeading } from "#front/page-heading.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { Button } from "#ui/button.tsx";
import { Failed, Loading } from "#ui/states.tsx";
import { NoteItems, type Notes } from "./note-items.tsx";

function Release({ number, at, words, items, more }: Notes): ReactNode {
  const silent = number === 1 ? "The first release." : "No card or number changed.";
  return (
    <Panel title={number === null ? "Early for you" : `Release ${number}`}>
      <div className="grid gap-3 text-sm">
        <p className="text-muted">
          {new Date(at).toLocaleDateString("en", { dateStyle: "long" })}
          {number === null && ". You are among the first to play this, and it may yet be taken back."}
        </p>
        {words && <p className="wrap-anywhere whitespace-pre-wrap text-base">{words}</p>}
        {!words && items.length === 0 && <p>{silent}</p>}
        <NoteItems items={items} more={more} />
      </div>
    </Panel>
  );
}

export function WhatsNew(): ReactNode {
  const notes = useInfiniteQuery(
    useTRPC().history.notes.infiniteQueryOptions({}, { getNextPageParam: ({ next }) => next }),
  );
  return (
    <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-5">
      <PageHeading title="What’s new" lead="A new table plays the latest release. One that is open keeps its own." />
      {notes.data?.pages.flatMap(({ releases }) => releases.map((each) => <Release key={each.number} {...each} />))}
      {notes.isPending && <Loading />}
      {notes.error && <Failed error={notes.error} onRetry={notes.refetch} />}
      {notes.hasNextPage && (
        <Button className="justify-self-center" disabled={notes.isFetching} onClick={() => notes.fetchNextPage()}>
          Show older
        </Button>
      )}
    </div>
  );
}
