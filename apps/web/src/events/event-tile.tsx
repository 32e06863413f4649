import type { DailyCard, ListedEvent } from "@boxman/server";
import clsx from "clsx";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { CardArt } from "#cards/card-art.tsx";
import { CardText } from "#cards/card-face.tsx";
import { money } from "#table/pieces/money.ts";
import { openTable } from "#table/room/open-table.ts";
import { capitalised } from "#table/shell/table-title.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { GameIcon } from "#ui/game-icon.tsx";
import { toast } from "#ui/toast.tsx";
import { useTask } from "#ui/use-task.ts";
import { eventPath } from "./event-path.ts";
import { timing } from "./moments.ts";

interface TileProps {
  readonly event: ListedEvent;
  readonly note: string;
  /** Set this on the event's own page, where the tile is the heading. */
  readonly large?: boolean;
  readonly children?: ReactNode;
}

export function Tile({ event: { name, text, art, icon, start }, note, large, children }: TileProps): ReactNode {
  const Heading = large ? "h1" : "h3";
  return (
    <article aria-label={name} className="plate flex flex-wrap items-center justify-end gap-3 p-3">
      <span
        className={clsx(
          "grid shrink-0 place-items-center overflow-hidden rounded-control bg-canvas text-brass",
          large ? "size-24 text-6xl sm:size-36 sm:text-8xl" : "size-20 text-5xl",
        )}
      >
        <CardArt art={art} className="size-full">
          <GameIcon name={icon ?? "flying-flag"} />
        </CardArt>
      </span>
      <div className="wrap-anywhere grid min-w-0 grow basis-48 gap-1">
        <Heading className={large ? "sign text-4xl text-brass" : "font-display text-xl leading-tight"}>{name}</Heading>
        <p className="text-sm leading-snug">
          <CardText text={text} />
        </p>
        {large && start.length > 0 && (
          <p className="text-muted text-xs">Starts with {start.map((each) => each.name).join(", ")}</p>
        )}
        <p className="text-muted text-xs">{note}</p>
      </div>
      {children && <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">{children}</div>}
    </article>
  );
}

/** Opens a table in an event, or goes back to the player's table in today's run. */
export function PlayButton({
  event: { id, game },
  rules,
  children,
}: {
  readonly event: ListedEvent;
  readonly rules?: string;
  readonly children: ReactNode;
}): ReactNode {
  const router = useRouter();
  const task = useTask();
  const play = (): Promise<void> =>
    openTable({ game, event: id, rules, visibility: "invite" }).then(router.push, (error: Error) =>
      toast(error.message, "bad"),
    );
  return (
    <Button variant="primary" aria-disabled={task.busy} onClick={task.handler(play)}>
      {children}
    </Button>
  );
}

export function EventTile({ event }: { readonly event: ListedEvent }): ReactNode {
  return (
    <Tile event={event} note={`${capitalised(event.game)} · ${timing(event)}`}>
      {event.state !== "upcoming" && <LinkButton href={eventPath(event.id, event)}>Board</LinkButton>}
      {event.state === "running" && <PlayButton event={event}>Play</PlayButton>}
    </Tile>
  );
}

/** Leads to the daily run's page, since a player should read that there is one attempt before spending it. */
export function DailyTile({ daily }: { readonly daily: DailyCard }): ReactNode {
  const { attempt, streak, game } = daily;
  const notes = [attempt?.run && `You scored ${money(attempt.run.score)}`, streakText(streak), timing(daily)];
  return (
    <Tile event={daily} note={notes.filter(Boolean).join(" · ")}>
      <LinkButton href={eventPath(daily.id, { game })}>{attempt?.closed ? "Your result" : "Today’s run"}</LinkButton>
    </Tile>
  );
}

export function streakText(streak: number): string {
  return streak > 0 ? `Streak: ${streak} ${streak === 1 ? "day" : "days"}` : "";
}
