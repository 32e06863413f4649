import clsx from "clsx";
import type { ReactNode } from "react";
import { Unlocked } from "#collection/unlocked.tsx";
import { eventPath } from "#events/event-path.ts";
import { LinkButton } from "#ui/button.tsx";
import { Failed, Loading, Problem } from "#ui/states.tsx";
import { useTask } from "#ui/use-task.ts";
import { BankrollGraph } from "../pieces/bankroll-graph.tsx";
import { FallingCheques } from "../pieces/falling-cheques.tsx";
import { Figures } from "../pieces/panel.tsx";
import { useTable } from "../play/table-context.ts";
import { useLoaded } from "../room/use-loaded.ts";
import { Contributions } from "./contributions.tsx";
import { Fairness } from "./fairness.tsx";
import { PlayAgain } from "./play-again.tsx";
import { runStory, type StoryReading } from "./run-story.ts";
import { Standing } from "./standing.tsx";

interface RunEndProps {
  readonly won: boolean;
  readonly title: string;
  readonly reason: string;
  readonly figures: Readonly<Record<string, string | number>>;
  /** This is the player whose bankroll and build are shown. It is undefined once every player has left. */
  readonly followed: string | undefined;
  /** This is how many played, which decides the board that the run is ranked on. */
  readonly partySize?: number;
  readonly reading: StoryReading;
  /** These are buttons for any remaining moves, such as playing on. */
  readonly children?: ReactNode;
}

/** Shows the summary of a finished run in place of the felt. */
export function RunEnd({
  won,
  title,
  reason,
  figures,
  followed,
  partySize = 1,
  reading,
  children,
}: RunEndProps): ReactNode {
  const { room, history, player, over } = useTable();
  // Only someone with a seat may read the history of an open table.
  const readable = player !== null || room.closed;
  const { value: story, error } = useLoaded(`${room.id} ${readable}`, async () =>
    readable ? runStory(await history(), followed, reading) : null,
  );
  const task = useTask();
  const { game, profile, rules, event, day, season } = room;
  const board = new URLSearchParams({ rules, players: `${partySize}` });
  return (
    <section
      aria-label="End of the run"
      className={clsx(
        "plate relative grid size-full animate-rise content-start gap-4 overflow-y-auto p-3 wide:gap-5 wide:p-6",
        won ? "border-brass" : "border-ruby",
      )}
    >
      {won && <FallingCheques />}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div>
          <h2 className={clsx("pop sign text-4xl wide:text-6xl", won ? "text-brass" : "text-bad")}>{title}</h2>
          <p className="mt-1 text-muted">{reason}</p>
          <Standing partySize={partySize} />
        </div>
        <div className="flex flex-wrap gap-2 max-sm:grid max-sm:w-full max-sm:grid-cols-2">
          {children}
          {over && room.kind === "live" && !day && (
            <PlayAgain task={task} played={followed === player && player !== null} />
          )}
          {over && room.seed && <LinkButton href={`/replay/${room.id}`}>Replay</LinkButton>}
          {over && event && (
            <LinkButton href={eventPath(event, room) + (day ? "" : `?${board}`)} variant={day ? "primary" : undefined}>
              {day ? "Share your result" : "Event board"}
            </LinkButton>
          )}
          {over && !event && (
            <LinkButton
              href={`/best-runs?${new URLSearchParams({ game, profile, season: `${season ?? ""}` })}&${board}`}
            >
              Best runs
            </LinkButton>
          )}
        </div>
      </div>
      <Problem>{task.error}</Problem>
      <Figures figures={figures} className="text-xl wide:text-3xl" />
      <Unlocked />
      {error && <Failed error={error} />}
      {story === undefined && !error && <Loading />}
      {story && (
        <div className="grid grid-cols-1 items-start gap-5 wide:grid-cols-[3fr_2fr]">
          <div className="grid gap-2">
            <h3 className="caption">Bankroll</h3>
            <BankrollGraph series={story.bankrolls} />
            <details className="text-sm">
              <summary className="cursor-pointer py-1.5 text-muted">Check that it was fair</summary>
              <Fairness room={room} />
            </details>
          </div>
          <div className="grid gap-2">
            <h3 className="caption">What the build added</h3>
            <Contributions contributions={story.contributions} />
          </div>
        </div>
      )}
    </section>
  );
}
