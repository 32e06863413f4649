import {
  chance,
  count,
  money,
  type NumberKnob,
  type NumberUnit,
  oneIn,
  type ProductDef,
  percent,
  times,
} from "@boxman/engine";

/** A part is one use of a vocabulary's entry, with a value for each of its parameters. */
export interface Part {
  readonly type: string;
  /** This turns a condition round. */
  readonly not?: boolean | undefined;
  readonly [param: string]: unknown;
}

/** A term is the name of a knob, or a fixed number. */
export type Term = string | number;

/** A sum is `base + each × per`, or with `less`, `base - each × per` but not below 0. `each` is 1 by default. */
export interface Sum {
  readonly base?: Term | undefined;
  readonly each?: Term | undefined;
  readonly per: Part;
  readonly less?: boolean | undefined;
}

export type Amount = Term | Sum;

/** A clause reads as "when this happens, if these hold, do that". */
export interface Clause {
  readonly when: Part;
  readonly if?: readonly Part[] | undefined;
  readonly do?: readonly Part[] | undefined;
}

export type DataKnob = Pick<NumberKnob, "unit" | "default"> & Partial<Pick<NumberKnob, "min" | "max" | "label">>;

/** These fields of a product's row follow from a data product's clauses, or from its pack. */
export const DERIVED_FIELDS = { game: true, hooks: true, reads: true, memory: true, targets: true } as const;

/** A data product is a product that is written as JSON. It has a row's fields, and clauses in place of hooks. */
export interface DataProduct extends Partial<Omit<ProductDef, keyof typeof DERIVED_FIELDS | "knobs">> {
  readonly $schema?: string;
  readonly id: string;
  readonly name: string;
  readonly knobs?: Readonly<Record<string, DataKnob>>;
  /** Maps the name of each counter to what it starts at. */
  readonly counters?: Readonly<Record<string, Term>>;
  readonly clauses: readonly Clause[];
}

/** The rules on what a product may say need only this much of it. */
export type RowKind = Pick<DataProduct, "kind" | "side">;

const KNOB_MAKERS: Readonly<Record<NumberUnit, typeof percent>> = { percent, chance, oneIn, money, count, times };

/** Returns a knob with its unit's usual range wherever it gives none. */
export function fullKnob({ unit, default: value, ...options }: DataKnob): NumberKnob {
  return KNOB_MAKERS[unit](value, options);
}

export function isSum(amount: Amount): amount is Sum {
  return typeof amount === "object";
}

/** In an amount of money, an `each` that names a percent knob means that share of the quantity. */
export function isShare({ knobs }: DataProduct, unit: NumberUnit | null, each: Term): boolean {
  return unit === "money" && typeof each === "string" && knobs?.[each]?.unit === "percent";
}

/** Says whether a pack's file is a data product. Its `clauses` tell it from other JSON, which a product may import. */
export function isDataFile(path: string, text: string): boolean {
  return /^(chips|products)\/.*\.json$/.test(path) && /"clauses"\s*:/.test(text);
}
