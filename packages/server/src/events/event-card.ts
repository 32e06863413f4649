import type { EventDates, ModeInfo } from "@boxman/engine";

export type EventState = "upcoming" | "running" | "ended";

/** What players are shown of an event. */
export interface EventCard extends Pick<ModeInfo, "game" | "name" | "text" | "icon" | "art" | "start">, EventDates {
  readonly id: string;
}

export interface ListedEvent extends EventCard {
  readonly state: EventState;
}

/** Returns the cards of those modes that are events. */
export function eventCards(modes: readonly ModeInfo[]): EventCard[] {
  return modes.flatMap(({ id, game, name, text, icon, art, start, event }) =>
    event ? { id, game, name, text, icon, art, start, ...event } : [],
  );
}

export function stateOf({ startsAt, endsAt }: EventDates): EventState {
  const now = Date.now();
  if (now < startsAt) return "upcoming";
  return now < endsAt ? "running" : "ended";
}
