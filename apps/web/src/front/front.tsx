"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { UnlessGuestPlayClosed } from "#account/guest-play.tsx";
import { useTRPC } from "#api/trpc.tsx";
import { RunningEvents } from "#events/running-events.tsx";
import { LatestNotes } from "#notes/latest-notes.tsx";
import { Failed, Loading } from "#ui/states.tsx";
import { CardFan } from "./card-fan.tsx";
import { LobbyPanel } from "./lobby-panel.tsx";
import { StartForm } from "./start-form.tsx";
import { YourTables } from "./your-tables.tsx";

export function Front(): ReactNode {
  const { data: options, error, refetch } = useQuery(useTRPC().rooms.options.queryOptions());
  const [wanted, setWanted] = useState("");
  const game = options?.games.find(({ id }) => id === wanted) ?? options?.games[0];
  return (
    <div className="grid grid-cols-1 gap-5">
      <section className="felt grid grid-cols-1 gap-8 p-4 wide:min-h-[35rem] wide:grid-cols-[28rem_1fr] wide:px-12 wide:py-10">
        <div className="grid content-center gap-5">
          <div>
            <h1 className="sign text-[2.6rem] leading-none wide:text-[4.25rem]">
              Honest rules.
              <br />
              <span className="text-brass">Crooked chips.</span>
            </h1>
            <p className="mt-3 wide:text-lg">
              Real casino games, played as roguelikes. Beat each target, buy chips that bend the odds, and take the
              house for all it has.
            </p>
          </div>
          {options && game ? (
            <UnlessGuestPlayClosed>
              <StartForm options={options} game={game} onGame={setWanted} />
            </UnlessGuestPlayClosed>
          ) : error ? (
            <Failed error={error} onRetry={refetch} />
          ) : (
            <div className="h-64">
              <Loading />
            </div>
          )}
        </div>
        {game && <CardFan game={game.id} />}
      </section>
      <LatestNotes />
      {game && <RunningEvents game={game.id} />}
      <div className="flex flex-col gap-5 *:min-w-0 *:flex-1 empty:hidden wide:flex-row wide:items-start">
        <YourTables />
        <LobbyPanel />
      </div>
    </div>
  );
}
