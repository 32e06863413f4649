import type { EventDates } from "@boxman/engine";

// A day is a date in UTC, written as YYYY-MM-DD, so that it begins at the same moment for everyone.

const DAY_MS = 86_400_000;

export function today(): string {
  return dayAt(Date.now());
}

export function datesOf(day: string): EventDates {
  const startsAt = Date.parse(day);
  return { startsAt, endsAt: startsAt + DAY_MS };
}

/** Counts the days in a row that were played, up to `day`. A streak is not broken until that day is over. */
export function streakOf(played: ReadonlySet<string>, day: string): number {
  const last = Date.parse(day) - (played.has(day) ? 0 : DAY_MS);
  let streak = 0;
  while (played.has(dayAt(last - streak * DAY_MS))) streak++;
  return streak;
}

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
