"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { Board } from "#history/board.tsx";
import { PartyPicker, RulesPicker, useBoardChoice } from "#history/board-pickers.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { capitalised } from "#table/shell/table-title.ts";
import { LinkButton } from "#ui/button.tsx";
import { Empty, Failed, Loading } from "#ui/states.tsx";
import { PlayButton, Tile } from "./event-tile.tsx";
import { timing } from "./moments.ts";
import { FOLLOWING } from "./running-events.tsx";

export function EventPage({ id }: { readonly id: string }): ReactNode {
  const { data, error, refetch } = useQuery(useTRPC().events.list.queryOptions(undefined, FOLLOWING));
  const event = data?.events.find((each) => each.id === id);
  const { ruleSets, rules, partySize } = useBoardChoice(event?.game);
  if (!data) return error ? <Failed error={error} onRetry={refetch} /> : <Loading />;
  if (!event)
    return <Empty title="There is no such event" action={<LinkButton href="/events">All events</LinkButton>} />;
  const among = { game: event.game, event: id, rules };
  return (
    <div className="mx-auto grid max-w-3xl grid-cols-1 gap-4 pt-4">
      <Tile large event={event} note={`${capitalised(event.game)} · ${timing(event)}`}>
        {event.state === "running" && (
          <PlayButton event={event} rules={rules}>
            Play
          </PlayButton>
        )}
      </Tile>
      <div className="flex flex-wrap items-center gap-2 *:grow">
        <RulesPicker ruleSets={ruleSets} rules={rules} />
        <PartyPicker among={among} size={partySize} />
      </div>
      <Panel title="Board">
        <Board of={{ ...among, partySize }} closed={event.state === "ended"} />
      </Panel>
    </div>
  );
}
