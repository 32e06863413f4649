const DAY_MS = 86_400_000;

export function viewersZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** Returns what a zone's clocks read at an instant, as a `datetime-local` input writes it: 2030-03-10T14:30. */
export function clockReading(at: number, timeZone = viewersZone()): string {
  // Swedish writes dates and times as ISO 8601 does.
  return new Date(at).toLocaleString("sv", { timeZone, dateStyle: "short", timeStyle: "short" }).replace(" ", "T");
}

/**
 * Returns the instants at which a zone's clocks have a reading, in order. There is none in the hour that the clocks
 * skip, and there are two in the hour that they repeat.
 */
export function instantsAt(reading: string, timeZone = viewersZone()): number[] {
  const asUtc = (text: string): number => Date.parse(`${text}Z`);
  const wanted = asUtc(reading);
  if (Number.isNaN(wanted)) return [];
  // The offset at that time is the one that the zone has a day earlier, or a day later.
  const offsets = [wanted - DAY_MS, wanted + DAY_MS].map((near) => asUtc(clockReading(near, timeZone)) - near);
  const candidates = [...new Set(offsets)].map((offset) => wanted - offset).filter(Number.isFinite);
  return candidates.filter((at) => clockReading(at, timeZone) === reading).toSorted((a, b) => a - b);
}
