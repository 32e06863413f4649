/** A draw that a hook asked for. Draws are made on the host, which then runs the hook again with the answer. */
export type DrawRequest = OneDraw | readonly ["pick"] | readonly ["each", count: number, draw: OneDraw];
export type OneDraw = readonly ["int", number, number] | readonly ["chance" | "oneIn", number];
export type DrawAnswer = number | boolean | number[] | boolean[];

/** Asks for one call of a hook, with the answers to its draws so far. A null request asks for the pack's exports. */
export type Request = readonly [file: string, hook: string, args: unknown[], answers: readonly DrawAnswer[]] | null;

export type Reply =
  | { readonly kind: "value"; readonly value: unknown }
  /** The hook returned its first argument itself. */
  | { readonly kind: "unchanged" }
  | { readonly kind: "draw"; readonly draw: DrawRequest };

/** An object with this key replaces any value that JSON would lose, so that guards see what a hook really returned. */
export const NOT_JSON = "$notJson";

/** Reading `Date` or calling `Math.random` throws an error with this name. */
export const IMPURE_ERROR = "ImpureError";

export const IMPURE_MESSAGES = {
  random: "Math.random is not available: draw from ctx.rng, so that a table can be replayed.",
  date: "Date is not available: a hook cannot read the clock.",
} as const;
