import type { Game, NumberUnit, ProductKind } from "@boxman/engine";

// A vocabulary lists all that a data product can say at one game. Each entry is written once, as the words that a card
// shows and the code that runs. The schema, the builder, the card's text and the docs are all made from these entries.
//
// In `words`, `{name}` stands for a parameter. In `code`, `$name` does, `$value` is the value that is being changed, and
// `@kind` is a target that the player chooses. Stored products run today's entries, so never change what one means.

/** An option has its words, and its code if that is not simply its name in quotes. */
export type Options = Readonly<Record<string, string | readonly [words: string, code: string]>>;

export interface AmountParam {
  readonly type: "amount";
  /** An amount without a unit takes a knob of any unit that holds whole numbers. */
  readonly unit: NumberUnit | null;
  /** The builder starts a new knob at this value. */
  readonly usual: number;
  /** The builder gives a new knob this name, if the parameter's own would mean little in a profile. */
  readonly knob?: string;
  /** The code keeps the amount within these limits, whatever its knobs are set to. */
  readonly min?: number;
  readonly max?: number;
}

export type Param =
  | AmountParam
  | { readonly type: "option"; readonly options: Options }
  /** A list takes one or more options. Its code is a list, unless it has only one and that has code of its own. */
  | { readonly type: "list"; readonly options: Options; readonly usual: readonly string[] }
  | { readonly type: "text"; readonly usual: string; readonly pattern: RegExp; readonly rule: string }
  | { readonly type: "counter" }
  | { readonly type: "quantity" };

export interface Entry {
  readonly words: string;
  readonly params?: Readonly<Record<string, Param>>;
  readonly code: string;
}

/** A trigger says when a clause runs. Its `code` is a condition that must also hold, or is empty. */
export interface Trigger extends Entry {
  /** This is the hook that it belongs to. A trigger for an event names the event's type instead. */
  readonly hook?: string;
  readonly event?: string;
  /** This is true if `remember` is told of the event, so that counters work in the lab's fast simulations too. */
  readonly remembered?: boolean;
  /** Its clause may use these variables, which come from the event or else from the context. */
  readonly gives?: readonly string[];
  /** A fold's hook takes a value under this name, and effects for that `type` of value change it. */
  readonly value?: { readonly name: string; readonly type: string };
  /** The fold's value is a list. This code applies `$change` to some of its items, each of which is called `bet`. */
  readonly each?: string;
  /** The hook takes this input in place of the value, which starts as `start`. */
  readonly input?: { readonly name: string; readonly start: string };
  /** Its hook may not draw. */
  readonly steady?: boolean;
  /** Only rows of these kinds and sides can have it. By default, the game's own rules for rows decide. */
  readonly kinds?: readonly ProductKind[];
  readonly side?: string;
  /** It does what these commands do, so only a row that may give them can have it. */
  readonly commands?: readonly string[];
  /** It adds a button, whose id, label and cost are in this code. */
  readonly button?: string;
}

/** An effect's code is the new value, a counter's new count, or else a command. */
export interface Effect extends Entry {
  readonly changes?: readonly string[] | "counter";
  /** Its command hands out a product of this kind. */
  readonly gives?: ProductKind;
}

export interface Quantity extends Entry {
  /** These words follow "for each". */
  readonly each: string;
}

/** A sort is a kind of product together with its side. A new one starts with these triggers and their effects. */
export interface Sort {
  readonly name: string;
  readonly about: string;
  readonly kind: ProductKind;
  readonly side?: string;
  readonly starts: Readonly<Record<string, string | null>>;
}

export interface Vocabulary {
  readonly game: Game;
  readonly sorts: readonly Sort[];
  /** A row gets any of these variables by listing it under `reads`. */
  readonly reads: readonly string[];
  readonly triggers: Readonly<Record<string, Trigger>>;
  readonly conditions: Readonly<Record<string, Entry>>;
  readonly effects: Readonly<Record<string, Effect>>;
  readonly quantities: Readonly<Record<string, Quantity>>;
}

export type Table = "triggers" | "conditions" | "effects" | "quantities";

export function amount(
  unit: NumberUnit | null,
  usual: number,
  more: Pick<AmountParam, "knob" | "min" | "max"> = {},
): Param {
  return { type: "amount", unit, usual, ...more };
}

export function option(options: Options): Param {
  return { type: "option", options };
}

export function list(options: Options, ...usual: string[]): Param {
  return { type: "list", options, usual };
}

/** Makes options whose words are their own names. */
export function plain(names: readonly (string | number)[]): Options {
  return Object.fromEntries(names.map((name) => [name, [String(name), JSON.stringify(name)]]));
}

export function optionWords(options: Options, name: string): string {
  const found = options[name] ?? name;
  return typeof found === "string" ? found : found[0];
}

export function optionCode(options: Options, name: string): string {
  const found = options[name];
  return found === undefined || typeof found === "string" ? JSON.stringify(name) : found[1];
}
