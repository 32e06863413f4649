import type { Services } from "../../context.ts";
import type { EventCard } from "../../events/event-card.ts";
import { type LaunchInfo, listLaunches } from "./launch-lists.ts";

export interface Calendar {
  readonly publications: readonly { readonly number: number; readonly note: string; readonly at: number }[];
  readonly launches: readonly LaunchInfo[];
  /** These include the events of releases that are only scheduled. */
  readonly events: readonly EventCard[];
}

const MOST_PUBLICATIONS = 500;
/** Each schedule's release must be loaded to find its events, and only so many releases stay in memory. */
const MOST_SCHEDULES_READ = 10;

/** Lists what has happened, or is to happen, between two times. */
export async function calendarOf({ db, events }: Services, from: number, to: number): Promise<Calendar> {
  const within = { gte: new Date(from), lt: new Date(to) };
  const publications = await db.publication.findMany({
    where: { createdAt: within },
    orderBy: { number: "desc" },
    take: MOST_PUBLICATIONS,
  });
  const running = { stagedAt: { lt: within.lt }, OR: [{ endedAt: null }, { endedAt: { gte: within.gte } }] };
  const scheduled = await db.launch.findMany({
    where: { state: "scheduled" },
    orderBy: { dueAt: "asc" },
    take: MOST_SCHEDULES_READ,
  });
  const known = await events.calendar(scheduled.map(({ releaseId }) => releaseId));
  return {
    events: known.filter(({ startsAt, endsAt }) => startsAt < to && endsAt > from),
    publications: publications.map(({ number, note, createdAt }) => ({ number, note, at: createdAt.getTime() })),
    launches: await listLaunches(db, { OR: [running, { stagedAt: null, number: null, dueAt: within }] }),
  };
}
