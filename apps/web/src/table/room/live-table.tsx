"use client";

import { type ReactNode, useEffect, useReducer, useState } from "react";
import { api, refusalOf } from "#api/client.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { useStore } from "#ui/store.ts";
import { Curtain } from "../shell/curtain.tsx";
import { Stage } from "../shell/stage.tsx";
import { TopBar } from "../shell/top-bar.tsx";
import { Connection, type Latest } from "./connection.ts";
import { JoinDialog } from "./join-dialog.tsx";
import { SignedOut } from "./signed-out.tsx";
import type { StageSet } from "./stage-set.ts";
import { useLoaded } from "./use-loaded.ts";

/** The token of this visitor's seat: from the address if a link carried one, or else by their session. */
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
  return value ? <Connected connection={value} onSeated={seat} /> : <Curtain error={error} />;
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
  return latest && !failure ? <Attended {...props} latest={latest} /> : <Curtain error={failure} />;
}

function Attended({ connection, onSeated, latest }: ConnectedProps & { readonly latest: Latest }): ReactNode {
  const { room, player } = latest;
  const set = connection.set as StageSet;
  const [joining, setJoining] = useState(player === null);
  const online = useStore(connection.online);
  const mayJoin = player === null && !room.closed && room.openRoles.length > 0;
  return (
    <Stage first={latest} feed={connection} set={set}>
      <TopBar screen={set.screen} online={online}>
        {mayJoin && (
          <Button size="sm" variant="primary" onClick={() => setJoining(true)}>
            Join
          </Button>
        )}
        {room.closed && <Badge>closed</Badge>}
      </TopBar>
      {mayJoin && joining && <JoinDialog room={room} onSeated={onSeated} onClose={() => setJoining(false)} />}
    </Stage>
  );
}
