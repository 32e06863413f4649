import { hundredths, type Knob, type KnobValue, knobProblem } from "@boxman/engine";
import {
  type Fields,
  fieldPath,
  knobLabel,
  type Reading,
  readKnob,
  valueFields,
  valueIn,
  type WantedValue,
} from "@boxman/server/editing";
import type { Catalog } from "../workspace/workspace.ts";

/** A row of the grid. */
export interface KeyRow {
  readonly key: string;
  readonly knob: Knob;
  readonly game: string;
  /**
   * `row` is the id of the knob's product or rule, if it has one. `owner` is its name, or that of a group of settings.
   */
  readonly row: string | undefined;
  readonly owner: string;
  readonly label: string;
  /** The text that a search is matched against, in lower case. */
  readonly words: string;
}

export interface Place {
  readonly row: number;
  readonly column: number;
}

/** The block between two corners. Typing goes to `anchor`; Shift and the arrows move `reach`. */
export interface Selection {
  readonly anchor: Place;
  readonly reach: Place;
}

export interface Cell extends Place {
  readonly key: string;
  readonly knob: Knob;
  readonly profile: string;
  readonly path: string;
}

/** The new value of every cell, or the reason that one of the cells cannot take its value. */
export type Outcome = { readonly changes: Fields } | { readonly problem: string };

export function keyRows({ keys, rows }: Catalog): KeyRow[] {
  return Array.from(keys, ([key, { knob, game, row }]) => {
    const [, group = "", member] = key.split(".");
    const owner = (row && rows.get(row)?.name) ?? knobLabel(member ? group : game, { unit: "flag", default: false });
    const label = knobLabel(key, knob);
    return { key, knob, game, row, owner, label, words: `${key} ${owner} ${label}`.toLowerCase() };
  });
}

export function bounds({ anchor, reach }: Selection): { top: number; bottom: number; left: number; right: number } {
  return {
    top: Math.min(anchor.row, reach.row),
    bottom: Math.max(anchor.row, reach.row),
    left: Math.min(anchor.column, reach.column),
    right: Math.max(anchor.column, reach.column),
  };
}

/** Returns the selected cells, row by row. */
export function cellsIn(selection: Selection, rows: readonly KeyRow[], profiles: readonly string[]): Cell[][] {
  const { top, bottom, left, right } = bounds(selection);
  return rows.slice(top, bottom + 1).map(({ key, knob }, down) =>
    profiles.slice(left, right + 1).map((profile, across) => ({
      row: top + down,
      column: left + across,
      key,
      knob,
      profile,
      path: fieldPath.value(profile, key),
    })),
  );
}

export function shownIn(fields: Fields, { profile, key, knob }: Cell): KnobValue {
  return valueIn(fields, profile, key, knob);
}

export function fill(cells: readonly Cell[], fields: Fields, read: (cell: Cell) => Reading): Outcome {
  const wanted: WantedValue[] = [];
  for (const cell of cells) {
    const reading = read(cell);
    if ("problem" in reading) return { problem: `${cell.key} ${reading.problem}.` };
    wanted.push({ ...cell, value: reading.value });
  }
  return { changes: valueFields(fields, wanted) };
}

/** One pasted value fills the selection. A block of them is laid from its top left corner. */
export function paste(
  block: readonly string[][],
  selection: Selection,
  rows: readonly KeyRow[],
  profiles: readonly string[],
  fields: Fields,
): Outcome {
  const { top, left } = bounds(selection);
  const width = block.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  if (block.length === 1 && width === 1) {
    return fill(cellsIn(selection, rows, profiles).flat(), fields, ({ knob }) => readKnob(knob, block[0]?.[0] ?? ""));
  }
  const reach = { row: top + block.length - 1, column: left + width - 1 };
  if (reach.row >= rows.length || reach.column >= profiles.length) {
    return { problem: `A block of ${block.length} by ${width} does not fit here.` };
  }
  const textOf = ({ row, column }: Place): string => block[row - top]?.[column - left] ?? "";
  const cells = cellsIn({ anchor: { row: top, column: left }, reach }, rows, profiles).flat();
  return fill(
    cells.filter((cell) => textOf(cell).trim() !== ""),
    fields,
    (cell) => readKnob(cell.knob, textOf(cell)),
  );
}

export const OPERATIONS = {
  scale: { label: "Change by a percentage", apply: (value: number, by: number): number => (value * (100 + by)) / 100 },
  add: { label: "Add", apply: (value: number, by: number): number => value + by },
  multiply: { label: "Multiply by", apply: (value: number, by: number): number => value * by },
  set: { label: "Set to", apply: (_value: number, by: number): number => by },
};

/** Applies an operation to the cells that hold numbers, and rounds each result as its knob needs. */
export function calculate(
  cells: readonly Cell[],
  fields: Fields,
  operation: keyof typeof OPERATIONS,
  by: number,
): Outcome {
  return fill(
    cells.filter(({ knob }) => "min" in knob),
    fields,
    (cell) => {
      const exact = OPERATIONS[operation].apply(Number(shownIn(fields, cell)), by);
      const value = cell.knob.unit === "times" ? hundredths(exact) / 100 : Math.round(exact);
      const problem = knobProblem(cell.knob, value);
      return problem ? { problem: `${problem}, not ${value}` } : { value };
    },
  );
}
