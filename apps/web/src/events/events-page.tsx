"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { PageHeading } from "#front/page-heading.tsx";
import { Empty, Failed, Loading } from "#ui/states.tsx";
import { DailyTile, EventTile } from "./event-tile.tsx";
import { FOLLOWING } from "./running-events.tsx";

export function EventsPage(): ReactNode {
  const { data, error, refetch } = useQuery(useTRPC().events.list.queryOptions(undefined, FOLLOWING));
  if (!data) return error ? <Failed error={error} onRetry={refetch} /> : <Loading />;
  const tiles = (state: string): ReactNode[] =>
    data.events.flatMap((event) => (event.state === state ? <EventTile key={event.id} event={event} /> : []));
  const groups = Object.entries({
    "On now": [...tiles("running"), ...data.dailies.map((daily) => <DailyTile key={daily.game} daily={daily} />)],
    "Coming up": tiles("upcoming").toReversed(),
    Archive: tiles("ended"),
  }).filter(([, some]) => some.length > 0);
  return (
    <div className="mx-auto grid max-w-3xl grid-cols-1 gap-4">
      <PageHeading title="Events" lead="Runs with a start, an end and a board of their own." />
      {groups.length === 0 && <Empty title="There are no events yet">Look again another day.</Empty>}
      {groups.map(([title, some]) => (
        <section key={title} aria-label={title} className="grid grid-cols-1 gap-2">
          <h2 className="caption">{title}</h2>
          {some}
        </section>
      ))}
    </div>
  );
}
