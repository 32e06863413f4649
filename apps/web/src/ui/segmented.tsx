"use client";

import clsx from "clsx";
import { type ReactNode, useId } from "react";

interface SegmentedProps<T extends string> {
  readonly label: string;
  readonly options: readonly { readonly value: T; readonly label: ReactNode }[];
  readonly value: T;
  readonly onChange: (value: T) => void;
  readonly className?: string;
}

/** Shows a few options side by side, of which one is selected. */
export function Segmented<T extends string>({
  label,
  options,
  value,
  onChange,
  className,
}: SegmentedProps<T>): ReactNode {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className={clsx("flex flex-wrap gap-0.5 rounded-control border bg-canvas p-0.5", className)}
    >
      {options.map((option) => (
        <label
          key={option.value}
          className="relative flex h-7 flex-1 items-center justify-center gap-1.5 whitespace-nowrap rounded-[calc(var(--control-radius)-3px)] px-2.5 font-medium text-[13px] text-muted outline-accent hover:text-ink has-checked:bg-hover has-checked:text-ink has-focus-visible:outline-2 felt:h-9 felt:text-sm felt:has-checked:bg-ivory felt:has-checked:text-canvas"
        >
          <input
            type="radio"
            name={name}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
