// biome-ignore-all lint/a11y/useSemanticElements: a table's rows cannot be positioned, and only those in sight are drawn
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active cell
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid handles the keys of all its cells
import { knobProblem } from "@boxman/engine";
import {
  fieldPath,
  inheritedValue,
  knobText,
  lineageIn,
  parentIn,
  rangeText,
  readKnob,
  setterIn,
  valueIn,
} from "@boxman/server/editing";
import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import clsx from "clsx";
import { CornerDownRight, Square, SquareCheck } from "lucide-react";
import { type CSSProperties, type MouseEvent, type ReactNode, useCallback, useEffect, useId, useRef } from "react";
import { useWorkspace } from "../workspace/workspace.ts";
import { CellEditor } from "./cell-editor.tsx";
import { bounds, type KeyRow, type Place } from "./cells.ts";
import styles from "./knob-grid.module.css";
import type { Grid } from "./use-grid.ts";

const ROW_HEIGHT = 32;

interface KnobGridProps {
  readonly grid: Grid;
  /** Messages about values that do not go together, each under the path of one of those values. */
  readonly conflicts?: Readonly<Record<string, string>>;
  /** Set this when all the rows belong to one product, to leave its name out of each row. */
  readonly ownerless?: boolean;
  readonly className?: string;
}

/** A grid with a row for each knob and a column for each profile, which works like a spreadsheet. */
export function KnobGrid({ grid, conflicts = {}, ownerless, className }: KnobGridProps): ReactNode {
  const { rows, profiles, selection, typing } = grid;
  const { fields, base, draft } = useWorkspace();
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const pressedActive = useRef(false);
  const getItemKey = useCallback((index: number) => rows[index]?.key ?? index, [rows]);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => element.current,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    overscan: 3,
    getItemKey,
    // Keep drawing the row that is being typed in when it scrolls out of sight, or the typed text would be lost.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), typing ? selection.anchor.row : range.startIndex])]
        .filter((row) => row < range.count)
        .sort((a, b) => a - b),
  });
  const { anchor, reach } = selection;
  const { top, bottom, left, right } = bounds(selection);
  const cellId = ({ row, column }: Place): string => `${id}-${row}-${column}`;
  const reached = cellId(reach);

  useEffect(() => {
    if (!element.current?.contains(document.activeElement)) return;
    const cell = document.getElementById(reached);
    // Prefer scrollIntoView, because the virtualizer keeps scrolling for some frames and would undo a wheel turn.
    if (cell) cell.scrollIntoView({ block: "nearest", inline: "nearest" });
    else virtual.scrollToIndex(reach.row);
  }, [virtual, reach.row, reached]);

  const refocus = (): void => element.current?.focus({ preventScroll: true });

  const valueCell = ({ key, knob }: KeyRow, place: Place, profile: string): ReactNode => {
    const path = fieldPath.value(profile, key);
    const stored = fields[path] ?? null;
    const value = valueIn(fields, profile, key, knob);
    const parent = parentIn(fields, profile);
    const inherited = stored === null && parent !== undefined;
    const changed = stored !== (base[path] ?? null);
    const wrong = knobProblem(knob, value);
    const problem = conflicts[path] ?? (wrong && `It ${wrong}.`);
    const active = place.row === anchor.row && place.column === anchor.column;
    const was = `Was ${knobText(knob, valueIn(base, profile, key, knob))}${draft?.editors[path] ? `; changed by ${draft.editors[path]}` : ""}`;
    const unset = knobText(knob, inheritedValue(fields, profile, key, knob));
    const origin = inherited
      ? `Inherited from ${setterIn(fields, profile, key) ?? parent}`
      : parent
        ? `It is ${unset} in ${parent}`
        : `The default is ${unset}`;
    const Box = value ? SquareCheck : Square;
    const editing = typing?.cell.path === path;
    const press = (event: MouseEvent): void => {
      if (editing) return;
      pressedActive.current = active && !event.shiftKey && element.current === document.activeElement;
      // Move the focus first, which commits any typed text to the old selection.
      refocus();
      grid.select(place, event.shiftKey);
    };
    return (
      <div
        key={profile}
        id={cellId(place)}
        role="gridcell"
        aria-selected={place.row >= top && place.row <= bottom && place.column >= left && place.column <= right}
        aria-invalid={Boolean(problem)}
        data-path={path}
        data-set={stored !== null}
        data-inherited={inherited}
        data-changed={changed}
        data-active={active}
        data-editing={editing}
        title={problem || (changed ? was : origin)}
        className={clsx(styles.cell, "scroll-ml-62")}
        onMouseDown={press}
        onMouseEnter={(event) => event.buttons === 1 && !typing && grid.select(place, true)}
        onClick={() => !editing && pressedActive.current && grid.open(place)}
      >
        {inherited && <CornerDownRight className="-ml-1.5 mr-auto size-3 min-w-0 shrink-999 opacity-60" />}
        <span className="truncate">{knobText(knob, value)}</span>
        {knob.unit === "flag" && <Box className={clsx("size-3.5 shrink-0", value && "text-accent")} />}
        {editing && (
          <CellEditor
            {...typing}
            reading={readKnob(knob, typing.text)}
            onText={grid.type}
            onCommit={(text, step) => grid.commit(text, step) && step && refocus()}
            onCancel={() => {
              grid.cancel();
              refocus();
            }}
          />
        )}
      </div>
    );
  };

  const items = virtual.getVirtualItems();
  return (
    <div
      ref={element}
      role="grid"
      aria-label="Knobs"
      aria-rowcount={rows.length + 1}
      aria-multiselectable
      aria-activedescendant={items.some(({ index }) => index === anchor.row) ? cellId(anchor) : undefined}
      tabIndex={0}
      className={clsx("relative isolate select-none scroll-pt-8 overflow-auto outline-none", className)}
      style={{ "--profiles": profiles.length } as CSSProperties}
      onKeyDown={grid.onKeyDown}
      onCopy={grid.onCopy}
      onPaste={grid.onPaste}
    >
      <div role="rowgroup" className="relative" style={{ height: virtual.getTotalSize() }}>
        <div
          role="row"
          aria-rowindex={1}
          className={clsx(styles.row, "sticky top-0 z-10 bg-surface font-medium text-muted text-xs")}
        >
          <div role="columnheader">Knob</div>
          {profiles.map((profile) => (
            <div
              key={profile}
              role="columnheader"
              title={lineageIn(fields, profile).join(" extends ")}
              className="text-ink"
            >
              <span className="grid text-right leading-tight">
                <span className="truncate">{profile}</span>
                {parentIn(fields, profile) && (
                  <span className="truncate font-normal text-[10px] text-muted"> from {parentIn(fields, profile)}</span>
                )}
              </span>
            </div>
          ))}

          <div role="columnheader">Range</div>
        </div>
        {items.map(({ index, start }) => {
          const row = rows[index] as KeyRow;
          return (
            <div
              key={row.key}
              ref={virtual.measureElement}
              data-index={index}
              role="row"
              aria-rowindex={index + 2}
              className={clsx(styles.row, "absolute bg-canvas")}
              style={{ top: start }}
            >
              <div role="rowheader" title={`${row.label}\n${row.key}`}>
                <span className={styles.label}>
                  {!ownerless && <span className="mr-1 text-muted">{row.owner} </span>}
                  {row.label}
                </span>
              </div>
              {profiles.map((profile, column) => valueCell(row, { row: index, column }, profile))}

              <div role="gridcell" aria-readonly title={rangeText(row.knob)} className="text-muted text-xs">
                <span className={styles.label}>{rangeText(row.knob)}</span>
              </div>
            </div>
          );
        })}
      </div>
    </div>
  );
}
