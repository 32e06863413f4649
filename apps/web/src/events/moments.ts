import type { EventDates } from "@boxman/engine";

/** Writes a time in the viewer's zone, and names the zone. */
export function moment(at: number): string {
  const date = new Date(at);
  return date.toLocaleString("en", {
    weekday: "short",
    month: "short",
    day: "numeric",
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/** Says what comes next for an event, or when it ended. */
export function timing({ state, startsAt, endsAt }: EventDates & { readonly state: string }): string {
  if (state === "upcoming") return `Starts ${moment(startsAt)}`;
  return `${state === "running" ? "Until" : "Ended"} ${moment(endsAt)}`;
}
