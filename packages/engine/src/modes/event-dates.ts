/** Times are milliseconds since 1970. An event runs from its start up to, but not at, its end. */
export interface EventDates {
  readonly startsAt: number;
  readonly endsAt: number;
}

/** Reads the times that a mode's file gives. Each names its zone, so it means the same everywhere. */
export function eventDates({ starts, ends }: { readonly starts: string; readonly ends: string }): EventDates {
  // biome-ignore lint/style/noRestrictedGlobals: parsing a time reads no clock
  return { startsAt: Date.parse(starts), endsAt: Date.parse(ends) };
}
