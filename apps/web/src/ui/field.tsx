"use client";

import clsx from "clsx";
import { type ComponentProps, createContext, type ReactNode, use, useId } from "react";

const CONTROL =
  "min-w-0 rounded-control border border-line-strong bg-canvas px-2.5 text-[13px] text-ink placeholder:text-muted disabled:opacity-60 aria-invalid:border-bad felt:text-base";

interface Labelling {
  readonly id?: string;
  readonly "aria-describedby"?: string | undefined;
  readonly "aria-invalid"?: boolean;
}

const FieldContext = createContext<Labelling>({});

interface FieldProps {
  readonly label: ReactNode;
  readonly hint?: ReactNode;
  readonly error?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Labels and describes the one `Input`, `Select` or `Textarea` inside it. */
export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  const note = error || hint;
  return (
    <div className={clsx("grid content-start gap-1.5", className)}>
      <label htmlFor={id} className="font-medium text-[13px] felt:text-sm">
        {label}
      </label>
      <FieldContext value={{ id, "aria-describedby": note ? `${id}-note` : undefined, "aria-invalid": Boolean(error) }}>
        {children}
      </FieldContext>
      {note && (
        <p
          id={`${id}-note`}
          role={error ? "alert" : undefined}
          className={clsx("text-xs", error ? "text-bad" : "text-muted")}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function Input({ className, ...props }: ComponentProps<"input">): ReactNode {
  return <input {...use(FieldContext)} className={clsx(CONTROL, "h-8 felt:h-10", className)} {...props} />;
}

export function Select({ className, ...props }: ComponentProps<"select">): ReactNode {
  return <select {...use(FieldContext)} className={clsx(CONTROL, "h-8 felt:h-10", className)} {...props} />;
}

export function Textarea({ className, ...props }: ComponentProps<"textarea">): ReactNode {
  return <textarea {...use(FieldContext)} className={clsx(CONTROL, "py-1.5", className)} {...props} />;
}

export function Checkbox({ label, className, ...props }: { label: ReactNode } & ComponentProps<"input">): ReactNode {
  return (
    <label className={clsx("inline-flex min-h-6 items-center gap-2 text-[13px] felt:text-sm", className)}>
      <input type="checkbox" className="size-4 accent-accent" {...props} />
      {label}
    </label>
  );
}
