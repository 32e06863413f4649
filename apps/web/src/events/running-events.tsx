import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { DailyTile, EventTile } from "./event-tile.tsx";

/** An event starts and ends by the clock, so a page that is left open asks again this often. */
export const FOLLOWING = { refetchInterval: 60_000 };

/** Shows on the front page the events that are running, and the daily run of the chosen game. */
export function RunningEvents({ game }: { readonly game: string }): ReactNode {
  const { data } = useQuery(useTRPC().events.list.queryOptions(undefined, FOLLOWING));
  const running = data?.events.filter(({ state }) => state === "running") ?? [];
  const daily = data?.dailies.find((each) => each.game === game);
  if (!daily && running.length === 0) return null;
  return (
    <section aria-label="Events" className="flex flex-wrap gap-5 *:min-w-0 *:grow *:basis-md">
      <h2 className="sr-only">Events</h2>
      {running.map((event) => (
        <EventTile key={event.id} event={event} />
      ))}
      {daily && <DailyTile daily={daily} />}
    </section>
  );
}
