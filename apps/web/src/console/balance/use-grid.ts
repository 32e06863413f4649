import { clipboardCells, DEFAULT_PROFILE, type Fields, knobText, readKnob } from "@boxman/server/editing";
import { type ClipboardEvent, type KeyboardEvent, useEffect, useRef, useState } from "react";
import { toast } from "#ui/toast.tsx";
import { useWorkspace } from "../workspace/workspace.ts";
import {
  type Cell,
  cellsIn,
  fill,
  type KeyRow,
  type Outcome,
  type Place,
  paste,
  type Selection,
  shownIn,
} from "./cells.ts";

export interface Typing {
  readonly cell: Cell;
  readonly text: string;
  /** This is true until something is typed. Closing the cell's editor before then changes nothing. */
  readonly untouched: boolean;
  /** The cells that the text is for, which were selected when typing began. */
  readonly cells: readonly Cell[];
  /** The fields as they were when typing began. If another designer changes one of the cells meanwhile, it clashes. */
  readonly fields: Fields;
  readonly draft: string | undefined;
}

/** Names a cell by its knob and profile, so that it stays the same cell when rows or columns come and go. */
interface CellName {
  readonly key?: string | undefined;
  readonly profile?: string | undefined;
}

export interface GridOptions {
  readonly rows: readonly KeyRow[];
  readonly profiles: readonly string[];
  /** Is called with pasted text that names keys, which is imported instead of being laid over the selection. */
  onSheet?(text: string): void;
}

export interface Grid extends GridOptions {
  readonly selection: Selection;
  readonly typing: Typing | null;
  cells(): Cell[];
  select(place: Place, extend: boolean): void;
  /** Toggles a flag, or begins typing in any other cell. */
  open(place: Place, text?: string): void;
  type(text: string): void;
  /** Saves the typed text. Returns false if the text is invalid and the cell's editor stays open. */
  commit(text: string, step?: readonly [number, number]): boolean;
  cancel(): void;
  apply(outcome: Outcome): void;
  onKeyDown(event: KeyboardEvent): void;
  onCopy(event: ClipboardEvent): void;
  onPaste(event: ClipboardEvent): void;
}

const ORIGIN = { row: 0, column: 0 };
const PAGE = 15;
const STEPS: Readonly<Record<string, readonly [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [-1e9, 0],
  End: [1e9, 0],
};

/** Holds a grid's selection and the text being typed, and handles its keyboard and clipboard events. */
export function useGrid(options: GridOptions): Grid {
  const { rows, profiles, onSheet } = options;
  const { fields, set, session, catalog, draft } = useWorkspace();
  const [named, setNamed] = useState<{ anchor: CellName; reach: CellName }>({ anchor: {}, reach: {} });
  const [typing, setTyping] = useState<Typing | null>(null);
  // Closing a cell's editor blurs its input. This flag stops that blur from committing the text a second time.
  const ended = useRef(false);

  const within = ({ row, column }: Place): Place => ({
    row: Math.max(0, Math.min(rows.length - 1, row)),
    column: Math.max(0, Math.min(profiles.length - 1, column)),
  });
  const find = ({ key, profile }: CellName, otherwise: Place): Place => {
    const [row, column] = [rows.findIndex((each) => each.key === key), profiles.indexOf(profile ?? "")];
    return { row: row < 0 ? otherwise.row : row, column: column < 0 ? otherwise.column : column };
  };
  const anchor = find(named.anchor, within({ row: 0, column: profiles.indexOf(DEFAULT_PROFILE) }));
  const selection = { anchor, reach: find(named.reach, anchor) };
  const nameOf = ({ row, column }: Place): CellName => ({ key: rows[row]?.key, profile: profiles[column] });
  const setSelection = ({ anchor, reach }: Selection): void =>
    setNamed({ anchor: nameOf(anchor), reach: nameOf(reach) });
  const block = (): Cell[][] => cellsIn(selection, rows, profiles);
  const cells = (): Cell[] => block().flat();
  const select = (place: Place, extend: boolean): void =>
    setSelection({ anchor: extend ? selection.anchor : within(place), reach: within(place) });
  const stepFrom = ({ row, column }: Place, [down, across]: readonly [number, number], extend: boolean): void =>
    select({ row: row + down, column: column + across }, extend);

  const apply = (outcome: Outcome): void => {
    if ("problem" in outcome) toast(`Nothing was changed. ${outcome.problem}`, "bad");
    else set(outcome.changes);
  };

  /** Returns the selected cells whose knobs have the same unit as this cell's. */
  const alike = (cell: Cell): Cell[] => {
    const all = cells();
    return all.some(({ path }) => path === cell.path) ? all.filter(({ knob }) => knob.unit === cell.knob.unit) : [cell];
  };

  const open = (place: Place, text?: string): void => {
    const cell = cellsIn({ anchor: place, reach: place }, rows, profiles)[0]?.[0];
    if (!cell) return;
    const value = shownIn(fields, cell);
    if (cell.knob.unit === "flag") {
      if (text === undefined) apply(fill(alike(cell), fields, () => ({ value: !value })));
      return;
    }
    const typed =
      cell.knob.unit === "option" ? cell.knob.options.find((option) => text && option.startsWith(text)) : text;
    ended.current = false;
    setSelection(selection);
    setTyping({
      cell,
      text: typed ?? String(value),
      untouched: typed === undefined,
      cells: alike(cell),
      fields,
      draft: draft?.id,
    });
  };

  const cancel = (): void => {
    ended.current = true;
    setTyping(null);
  };

  const commit: Grid["commit"] = (text, step) => {
    if (!typing || ended.current) return true;
    const outcome = fill(typing.untouched ? [] : typing.cells, fields, ({ knob }) => readKnob(knob, text));
    if ("problem" in outcome) {
      if (step && "problem" in readKnob(typing.cell.knob, text) && text !== "") return false;
      if (text !== "") apply(outcome);
    } else {
      const edits = Object.entries(outcome.changes).map(([path, to]) => ({
        path,
        from: typing.fields[path] ?? null,
        to,
      }));
      session.edit(edits, { madeIn: typing.draft });
    }
    cancel();
    if (step) stepFrom(selection.anchor, step, false);
    return true;
  };

  // A cell's editor gets no blur event when it is removed, as by Back or by the deletion of its profile. Save it anyway.
  const commitTyped = useRef(() => {});
  commitTyped.current = () => void commit(typing?.text ?? "");
  const isOffGrid =
    typing !== null && (rows[anchor.row]?.key !== typing.cell.key || profiles[anchor.column] !== typing.cell.profile);
  useEffect(() => {
    if (isOffGrid) commitTyped.current();
  }, [isOffGrid]);
  useEffect(() => () => commitTyped.current(), []);

  const hasTyped = typing !== null && !typing.untouched;
  useEffect(() => {
    session.setTyping(hasTyped);
    return () => session.setTyping(false);
  }, [session, hasTyped]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    const command = event.ctrlKey || event.metaKey;
    const step = STEPS[key];
    if (step) stepFrom(shiftKey ? selection.reach : selection.anchor, step, shiftKey);
    else if (command && key === "a") setSelection({ anchor: ORIGIN, reach: within({ row: 1e9, column: 1e9 }) });
    else if (command && key === "d") {
      const [top = []] = block();
      const above = ({ column }: Cell): Cell => top.find((cell) => cell.column === column) as Cell;
      apply(fill(cells(), fields, (cell) => readKnob(cell.knob, String(shownIn(fields, above(cell))))));
    } else if (command || event.altKey) return;
    else if (key === "Delete" || key === "Backspace") set(Object.fromEntries(cells().map(({ path }) => [path, null])));
    else if (key === "Enter" || key === "F2" || key === " ") open(selection.anchor);
    else if (key === "Escape") select(selection.anchor, false);
    else if (key.length === 1) open(selection.anchor, key);
    else return;
    event.preventDefault();
  };

  return {
    ...options,
    selection,
    typing,
    cells,
    select,
    open,
    type: (text) => setTyping((now) => now && { ...now, text, untouched: false }),
    commit,
    cancel,
    apply,
    onKeyDown,
    onCopy(event) {
      if (typing) return;
      const textOf = (cell: Cell): string =>
        cell.knob.unit === "flag" ? knobText(cell.knob, shownIn(fields, cell)) : String(shownIn(fields, cell));
      event.clipboardData.setData(
        "text/plain",
        block()
          .map((row) => row.map(textOf).join("\t"))
          .join("\n"),
      );
      event.preventDefault();
    },
    onPaste(event) {
      if (typing) return;
      event.preventDefault();
      const text = event.clipboardData.getData("text/plain");
      const pasted = clipboardCells(text);
      if (onSheet && pasted.some((row) => row.some((cell) => catalog.keys.has(cell.trim())))) onSheet(text);
      else apply(paste(pasted, selection, rows, profiles, fields));
    },
  };
}
