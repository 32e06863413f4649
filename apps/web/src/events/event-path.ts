/** Returns the address of the page of an event, or of one day's run, which has its board. */
export function eventPath(event: string, { game, day }: { readonly game: string; readonly day?: string }): string {
  return event === "daily" ? `/daily/${game}${day ? `?day=${day}` : ""}` : `/events/${event}`;
}
