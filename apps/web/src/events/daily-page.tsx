"use client";

import type { DailyCard } from "@boxman/server";
import { useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, Copy } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { Board } from "#history/board.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { Button, LinkButton } from "#ui/button.tsx";
import { CopyField, copy } from "#ui/copy-field.tsx";
import { Failed, Loading } from "#ui/states.tsx";
import { useParam } from "#ui/use-param.ts";
import { PlayButton, streakText, Tile } from "./event-tile.tsx";
import { moment, timing } from "./moments.ts";
import { FOLLOWING } from "./running-events.tsx";

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Shows what a visitor can do about a day's run, or how theirs went. */
function YourAttempt({ daily }: { readonly daily: DailyCard & { readonly on: boolean } }): ReactNode {
  const { data: me, isPending } = useQuery(useTRPC().account.me.queryOptions());
  const { attempt, state, game, on } = daily;
  const line = (text: string, action?: ReactNode): ReactNode => (
    <Panel title="Your attempt">
      <div className="flex flex-wrap items-center gap-3">
        <p className="wrap-anywhere grow basis-64 whitespace-pre-line text-sm">{text}</p>
        <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">{action}</div>
      </div>
    </Panel>
  );
  if (attempt?.share) {
    const { share } = attempt;
    return line(
      share,
      <Button variant="primary" onClick={() => copy(share)}>
        <Copy /> Copy to share
      </Button>,
    );
  }
  if (attempt?.closed) return line("Your table closed before its first play, so you have no result.");
  if (attempt) {
    return line(
      `Your run is under way. Its table closes on ${moment(daily.closesAt ?? daily.endsAt)}.`,
      <LinkButton href={`/table/${attempt.roomId}`} variant="primary">
        Resume
      </LinkButton>,
    );
  }
  if (state !== "running" || isPending) return null;
  if (!on) return line("This game’s daily run is turned off.");
  if (!me || me.role === "guest") {
    return line(
      "The daily run needs an account, so that everyone has one attempt.",
      <>
        <LinkButton href={`/sign-in?next=/daily/${game}`}>Sign in</LinkButton>
        <LinkButton href={`/sign-up?next=/daily/${game}`} variant="primary">
          Sign up
        </LinkButton>
      </>,
    );
  }
  return line(
    "Starting spends your one attempt. You play alone, and nobody can watch. You may close the page and come back today.",
    <PlayButton event={daily}>Start my attempt</PlayButton>,
  );
}

export function DailyPage({ game }: { readonly game: string }): ReactNode {
  const [day, setDay] = useParam("day");
  const query = useQuery(useTRPC().events.daily.queryOptions({ game, day: day || undefined }, FOLLOWING));
  const daily = query.data;
  if (!daily) return query.error ? <Failed error={query.error} onRetry={query.refetch} /> : <Loading />;
  const days = (
    <div className="flex items-center gap-2 text-sm">
      <Button size="icon" aria-label="The day before" onClick={() => setDay(dayAt(daily.startsAt - 1))}>
        <ChevronLeft />
      </Button>
      <time dateTime={daily.day}>{daily.day}</time>
      <Button
        size="icon"
        aria-label="The day after"
        disabled={daily.state !== "ended"}
        onClick={() => setDay(dayAt(daily.endsAt))}
      >
        <ChevronRight />
      </Button>
    </div>
  );
  return (
    <div className="mx-auto grid max-w-3xl grid-cols-1 gap-4 pt-4">
      <Tile large event={daily} note={[streakText(daily.streak), timing(daily)].filter(Boolean).join(" · ")} />
      <YourAttempt daily={daily} />
      <Panel title="Board" aside={days}>
        <Board of={{ game, event: "daily", day: daily.day }} closed={daily.state === "ended"} />
        {daily.seed ? (
          <CopyField label="The seed" value={daily.seed} hint="Type it on the front page to play this run, unranked." />
        ) : (
          daily.closesAt && (
            <p className="text-muted text-xs">The seed and the replays are shown from {moment(daily.closesAt)}.</p>
          )
        )}
      </Panel>
    </div>
  );
}
