"use client";

import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import type { Tone } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { useParam } from "#ui/use-param.ts";
import { Loaded } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { type Api, useWorkspace } from "../workspace/workspace.ts";
import { audienceOf, LaunchList, WATCHING } from "./launch-list.tsx";
import { clockReading, viewersZone } from "./local-time.ts";

interface Entry {
  readonly page: string;
  readonly name: string;
  readonly what: string;
  readonly tone: Tone;
  readonly from: number;
  /** Something that lasts has this. It is the present for a rollout that is still running. */
  readonly until?: number;
  readonly ends?: boolean;
}

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

function entriesOf({ publications, launches, events }: Api["launches"]["calendar"]): Entry[] {
  return [
    ...events.map(
      ({ name, startsAt, endsAt }): Entry => ({
        page: "events",
        name,
        what: "Event",
        tone: "legendary",
        from: startsAt,
        until: endsAt,
        ends: true,
      }),
    ),
    ...launches.map(({ id, name, state, share, dueAt, stagedAt, endedAt }): Entry => {
      const entry = { page: `calendar/${id}`, name, tone: state === "stopped" ? "bad" : "info" } as const;
      if (stagedAt === null)
        return { ...entry, what: state === "stopped" ? "Stopped" : `To ${audienceOf(share)}`, from: dueAt };
      const what = { staged: `Rollout (now ${share}%)`, stopped: "Stopped rollout" }[state as string] ?? "Rollout";
      return {
        ...entry,
        what,
        from: stagedAt,
        until: endedAt ?? Math.max(stagedAt + 1, Date.now()),
        ends: endedAt !== null,
      };
    }),
    ...publications.map(
      ({ number, note, at }): Entry => ({
        page: `releases/${number}`,
        name: note,
        what: `Release ${number}`,
        tone: "good",
        from: at,
      }),
    ),
  ].toSorted((a, b) => a.from - b.from);
}

/** Returns the midnights of the whole weeks that cover a month, and the one after them. A day may have 23 or 25 hours. */
function midnights(year: number, month: number): Date[] {
  const lead = (new Date(year, month, 1).getDay() + 6) % 7;
  const days = Math.ceil((lead + new Date(year, month + 1, 0).getDate()) / 7) * 7;
  return Array.from({ length: days + 1 }, (_, index) => new Date(year, month, 1 - lead + index));
}

function timeOf(at: number): string {
  return new Date(at).toLocaleTimeString("en", { timeStyle: "short" });
}

function Day({
  start,
  end,
  entries,
  inMonth,
}: {
  readonly start: Date;
  readonly end: Date;
  readonly entries: readonly Entry[];
  readonly inMonth: boolean;
}): ReactNode {
  const { href } = useWorkspace();
  const [first, last] = [start.getTime(), end.getTime()];
  const shown = entries
    .filter(({ from, until }) => from < last && (from >= first || (until ?? from) > first))
    .map((entry) => {
      const { from, until = from, ends } = entry;
      const times = [from >= first && timeOf(from), ends && until <= last && `until ${timeOf(until)}`];
      return { ...entry, time: times.filter(Boolean).join(" ") };
    });
  const today = Date.now() >= first && Date.now() < last;
  // A phone lists only today and the days on which something begins or ends.
  const notable = today || shown.some(({ time }) => time);
  return (
    <li
      aria-label={start.toLocaleDateString("en", { dateStyle: "full" })}
      aria-current={today ? "date" : undefined}
      className={clsx(
        "grid grid-cols-1 content-start gap-1 p-1.5 max-sm:px-4 max-sm:py-2 sm:min-h-24",
        inMonth ? "bg-raised" : "bg-canvas",
        !notable && "max-sm:hidden",
      )}
    >
      <span
        className={clsx(
          "justify-self-start rounded-full px-1.5 text-xs leading-5",
          today ? "bg-accent font-medium text-on-accent" : "text-muted",
        )}
      >
        <span className="sm:hidden">
          {start.toLocaleDateString("en", { weekday: "long", month: "long", day: "numeric" })}
        </span>
        <span className="max-sm:hidden">{start.getDate()}</span>
      </span>
      {shown.map(({ page, name, what, tone, from, time }) => (
        <Link
          key={page + name + from}
          href={href(page)}
          prefetch={false}
          title={`${what}: ${name}`}
          style={{ borderColor: `var(--${tone})`, background: `color-mix(in srgb, var(--${tone}) 10%, transparent)` }}
          className="grid grid-cols-1 rounded-sm border-l-2 px-1.5 py-1 text-xs"
        >
          <span className="truncate font-medium">{name}</span>
          <span className={clsx(!time && "sr-only")}>{[what, time].filter(Boolean).join(", ")}</span>
        </Link>
      ))}
    </li>
  );
}

export function CalendarPage(): ReactNode {
  const thisMonth = clockReading(Date.now()).slice(0, 7);
  const [wanted, setMonth] = useParam("month", thisMonth);
  const [year = 0, number = 0] = (/^2\d{3}-(0[1-9]|1[0-2])$/.test(wanted) ? wanted : thisMonth).split("-").map(Number);
  const month = number - 1;
  const days = midnights(year, month);
  const range = { from: Number(days[0]), to: Number(days.at(-1)) };
  const calendar = useQuery(useTRPC().console.launches.calendar.queryOptions(range, WATCHING));
  const turn = (by: number): void => setMonth(clockReading(new Date(year, month + by, 15).getTime()).slice(0, 7));
  const actions = (
    <>
      <Button size="sm" aria-label="Previous month" onClick={() => turn(-1)}>
        <ChevronLeft />
      </Button>
      <Button size="sm" onClick={() => setMonth(thisMonth)}>
        Today
      </Button>
      <Button size="sm" aria-label="Next month" onClick={() => turn(1)}>
        <ChevronRight />
      </Button>
    </>
  );
  return (
    <Page title="Calendar">
      <LaunchList />
      <Section
        title={new Date(year, month).toLocaleDateString("en", { month: "long", year: "numeric" })}
        about={`Times are in your zone, ${viewersZone().replaceAll("_", " ")}. Schedule a draft under Changes.`}
        actions={actions}
        flush
      >
        <div aria-hidden className="grid grid-cols-7 border-b text-muted text-xs max-sm:hidden">
          {WEEKDAYS.map((day) => (
            <span key={day} className="px-3 py-1.5">
              {day}
            </span>
          ))}
        </div>
        <Loaded query={calendar}>
          {(data) => (
            <ol aria-label="Days" className="grid grid-cols-1 gap-px bg-line sm:grid-cols-7">
              {days.slice(0, -1).map((start, index) => (
                <Day
                  key={start.getTime()}
                  start={start}
                  end={days[index + 1] as Date}
                  entries={entriesOf(data)}
                  inMonth={start.getMonth() === month}
                />
              ))}
            </ol>
          )}
        </Loaded>
      </Section>
    </Page>
  );
}
