"use client";

import { type ReactNode, useEffect, useReducer, useState } from "react";
import { api, refusalOf } from "#api/client.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { useStore } from "#ui/store.ts";
import { TablePlaceholder } from "../shell/table-placeholder.tsx";
import { TableScreen } from "../shell/table-screen.tsx";
import { TopBar } from "../shell/top-bar.tsx";
import { Connection, type FeedFrame } from "./connection.ts";
import { JoinDialog } from "./join-dialog.tsx";
import { Removed } from "./removed.tsx";
import { SignedOut } from "./signed-out.tsx";
import type { TableAssets } from "./table-assets.ts";
import { useLoaded } from "./use-loaded.ts";

/**
 * Returns the token of this visitor's seat. It comes from the URL if that has one, and otherwise from their session.
 */
async function seatToken(id: string): Promise<string | undefined> {
  return new URLSearchParams(location.hash.slice(1)).get("token") ?? (await api.rooms.seat.query({ id }))?.token;
}

export function LiveTable({ id }: { readonly id: string }): ReactNode {
  // Every seating makes a new connection, even when its token is the same as the last one's.
  const [seating, seat] = useReducer<{ count: number; token?: string }, [string]>(
    ({ count }, token) => ({ count: count + 1, token }),
    { count: 0 },
  );
  const { value, error } = useLoaded(
    `${id} ${seating.count}`,
    async () => new Connection(id, seating.token ?? (await seatToken(id))),
  );
  return value ? <Connected connection={value} onSeated={seat} /> : <TablePlaceholder error={error} />;
}

interface ConnectedProps {
  readonly connection: Connection;
  readonly onSeated: (token: string) => void;
}

function Connected(props: ConnectedProps): ReactNode {
  const { connection } = props;
  useEffect(() => connection.open(), [connection]);
  const latest = useStore(connection.latest);
  const failure = useStore(connection.failure);
  if (refusalOf(failure) === "SIGNED_OUT") return <SignedOut id={connection.id} onSeated={props.onSeated} />;
  if (latest?.removed) return <Removed />;
  return latest && !failure ? <LoadedTable {...props} latest={latest} /> : <TablePlaceholder error={failure} />;
}

function LoadedTable({ connection, onSeated, latest }: ConnectedProps & { readonly latest: FeedFrame }): ReactNode {
  const { room, player } = latest;
  const assets = connection.assets as TableAssets;
  const [joining, setJoining] = useState(player === null);
  const online = useStore(connection.online);
  const slow = useStore(connection.slow);
  const watching = assets.screen.seats(latest.view).some(({ id, role }) => id === player && role === "spectator");
  const mayJoin = room.openRoles.some((role) => player === null || (watching && role !== "spectator"));
  return (
    <TableScreen first={latest} feed={connection} assets={assets}>
      <TopBar screen={assets.screen} online={online} slow={slow}>
        {mayJoin && (
          <Button size="sm" variant="primary" className="low:px-1! low:text-xs!" onClick={() => setJoining(true)}>
            {watching ? "Sit down" : "Join"}
          </Button>
        )}
        {room.closed && <Badge>closed</Badge>}
      </TopBar>
      {room.awaited > 0 && player !== null && (
        <p role="status" className="shrink-0 px-3 pb-1 text-center text-brass text-xs low:sr-only wide:text-sm">
          {room.awaited === 1 ? "A friend from the last run has" : `${room.awaited} friends from the last run have`} not
          sat down yet. Wait for them before the first roll.
        </p>
      )}
      {mayJoin && joining && <JoinDialog room={room} onSeated={onSeated} onClose={() => setJoining(false)} />}
    </TableScreen>
  );
}
