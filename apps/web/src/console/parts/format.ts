/** A figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export function whole(value: number): string {
  return Math.round(value).toLocaleString("en");
}

export function compact(value: number): string {
  return COMPACT.format(value);
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function signed(value: number, decimals = 2): string {
  const digits = Math.abs(value).toFixed(decimals);
  if (Number(digits) === 0) return digits;
  return `${value > 0 ? "+" : "−"}${digits}`;
}

/** Formats a difference between two shares as percentage points. */
export function points(share: number): string {
  return `${signed(share * 100, 1)} pts`;
}

export function counted(count: number, thing: string): string {
  return `${whole(count)} ${thing}${count === 1 ? "" : "s"}`;
}

export function slugOf(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, "")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
}

/** Returns a function that tests whether some lower-case text has every word of a search. */
export function matcher(search: string): (text: string) => boolean {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => text.includes(word));
}

/** Makes the id of a new product or mode from its name. */
export function idFor(name: string): string {
  const id = slugOf(name);
  if (id) return id;
  throw new Error("The name needs a Latin letter or a digit, since the id is made from it.");
}
