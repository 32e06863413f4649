import { type Reading, rangeText } from "@boxman/server/editing";
import { type KeyboardEvent, type ReactNode, useId } from "react";
import type { Cell } from "./cells.ts";

interface CellEditorProps {
  readonly cell: Cell;
  readonly text: string;
  readonly reading: Reading;
  /** While nothing has been typed, the text is selected, so that typing replaces it. */
  readonly untouched: boolean;
  onText(text: string): void;
  /** `step` says where the selection moves next. It is left out when the editor has merely lost the focus. */
  onCommit(text: string, step?: readonly [down: number, across: number]): void;
  onCancel(): void;
}

const LOOK =
  "absolute inset-0 size-full bg-raised px-2.5 text-right outline-2 outline-accent -outline-offset-2 aria-invalid:outline-bad";

export function CellEditor({ cell, text, reading, untouched, onText, onCommit, onCancel }: CellEditorProps): ReactNode {
  const note = useId();
  const { knob } = cell;
  const problem = "problem" in reading && text !== "" ? reading.problem : undefined;
  const shared = {
    "aria-label": `${cell.key} in ${cell.profile}`,
    className: LOOK,
    value: text,
    autoFocus: true,
    onBlur: () => onCommit(text),
    onKeyDown(event: KeyboardEvent) {
      event.stopPropagation();
      const sign = event.shiftKey ? -1 : 1;
      const steps: Record<string, [number, number]> = { Enter: [sign, 0], Tab: [0, sign] };
      if (knob.unit !== "option") Object.assign(steps, { ArrowDown: [1, 0], ArrowUp: [-1, 0] });
      const step = steps[event.key];
      if (step) onCommit(text, step);
      else if (event.key === "Escape") onCancel();
      else return;
      event.preventDefault();
    },
  };
  if (knob.unit === "option") {
    return (
      <select {...shared} onChange={(event) => onText(event.target.value)}>
        {knob.options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    );
  }
  return (
    <>
      <input
        {...shared}
        inputMode="decimal"
        autoComplete="off"
        aria-invalid={Boolean(problem)}
        aria-describedby={note}
        onFocus={(event) => untouched && event.target.select()}
        onChange={(event) => onText(event.target.value)}
        // Typing the same value over the selected text is not a change to React, but it is meant for every selected cell.
        onInput={(event) => onText(event.currentTarget.value)}
      />
      <span
        id={note}
        role={problem ? "alert" : undefined}
        className={
          problem
            ? "absolute top-0.5 right-full z-10 mr-1 w-max rounded-control border border-bad bg-raised px-2 py-1 font-normal text-bad text-xs shadow-lg"
            : "sr-only"
        }
      >
        {problem ? `It ${problem}.` : rangeText(knob)}
      </span>
    </>
  );
}
