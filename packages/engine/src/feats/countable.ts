/** A field of an event holds any number, any string, or one of a list of words. */
export type EventField = "number" | "string" | readonly string[];

/** Lists the types of event that a feat may count, each with the fields that it may test or add up. */
export type Countables = Readonly<Record<string, Readonly<Record<string, EventField>>>>;

/** Holds such a list to the types and fields that some events really have. */
export type CountablesOf<Events extends { readonly type: string }> = {
  readonly [Event in Events as Event["type"]]?: { readonly [Field in keyof Event]?: EventField };
};

export const ENGINE_COUNTABLES: Countables = {
  GAINED: { product: "string", how: ["bought", "picked", "granted"] },
  LOST: { product: "string", how: ["sold", "used", "expired", "destroyed", "transformed"] },
  MODIFIED: { product: "string", modifier: "string" },
  POSTING: { cause: "string", amount: "number", balance: "number" },
};

/** Says whether a field has the value that a feat wants. A word that ends in `*` matches all that start with the rest. */
export function isMatch(wanted: string | number, value: unknown): boolean {
  if (typeof wanted === "number" || !wanted.endsWith("*")) return wanted === value;
  return typeof value === "string" && value.startsWith(wanted.slice(0, -1));
}
