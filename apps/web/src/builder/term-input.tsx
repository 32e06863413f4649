import type { NumberUnit } from "@boxman/engine";
import type { Term } from "@boxman/sdk/data";
import type { ReactNode } from "react";
import { type Change, useBuilding } from "./building.ts";
import { numberIn, TypedInput } from "./typed-input.tsx";

export const SIGNS: Readonly<Partial<Record<NumberUnit, readonly [before: string, after: string]>>> = {
  percent: ["", "%"],
  chance: ["", "%"],
  times: ["×", ""],
  oneIn: ["1 in ", ""],
};

interface TermInputProps {
  readonly label: string;
  /** A fixed number is shown in this unit. A knob has its own. */
  readonly unit: NumberUnit | null;
  readonly term: Term;
  readonly onChange: Change<Term>;
}

/** An input for a number, which is a knob's default or is fixed. */
export function TermInput({ label, unit, term, onChange }: TermInputProps): ReactNode {
  const { knobs } = useBuilding().product;
  const knob = typeof term === "string" ? knobs?.[term] : undefined;
  const [before, after] = SIGNS[knob?.unit ?? unit ?? "count"] ?? [];
  const onType = (text: string): boolean => {
    const value = numberIn(text);
    return value !== undefined && onChange((make) => make.set(term, value));
  };
  return (
    <span className="inline-flex items-center gap-1">
      {before}
      <TypedInput
        aria-label={label}
        title={knob ? `The knob ${term}` : "A fixed number"}
        inputMode="decimal"
        className="field-sizing-content min-w-12 text-right font-medium tabular-nums"
        value={String(knob?.default ?? term)}
        onType={onType}
      />
      {after}
    </span>
  );
}
