import clsx from "clsx";
import { ChevronDown, Search } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { Button, type ButtonProps } from "#ui/button.tsx";
import { Input } from "#ui/field.tsx";
import { toast } from "#ui/toast.tsx";
import { useTask } from "#ui/use-task.ts";

export { FormDialog } from "#ui/form-dialog.tsx";

interface ControlProps {
  readonly label: string;
  readonly value: string;
  onChange(value: string): void;
}

export function SearchBox({ label, value, onChange }: ControlProps): ReactNode {
  return (
    <div className="relative w-full sm:w-56">
      <Search className="pointer-events-none absolute top-2.5 left-2.5 size-3.5 text-muted" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        className="w-full pl-8"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

interface PickerProps extends ControlProps {
  readonly options: readonly (string | readonly [value: string, label: string])[];
  /** If this is given, it labels an extra option whose value is empty. */
  readonly any?: string;
}

export function Picker({ label, value, onChange, options, any }: PickerProps): ReactNode {
  return (
    <span className="relative inline-flex max-w-full shrink-0">
      <select
        aria-label={label}
        title={label}
        className={clsx(
          "field-sizing-content h-8 min-w-0 cursor-pointer appearance-none truncate rounded-control border bg-raised pr-7 pl-2.5 text-ink hover:border-line-strong",
          any && value && "border-accent!",
        )}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      >
        {any && <option value="">{any}</option>}
        {options.map((option) => {
          const [value, label] = typeof option === "string" ? [option, option] : option;
          return (
            <option key={value} value={value}>
              {label}
            </option>
          );
        })}
      </select>
      <ChevronDown className="pointer-events-none absolute top-2.25 right-2 size-3.5 text-muted" />
    </span>
  );
}

/**
 * Makes a click handler ignore the second click of a double click. Use it where the first click brings another item's
 * button under the pointer.
 */
export function firstClick(handle: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) handle();
  };
}

/** A button that is busy while its work runs, and shows the error if the work fails. */
export function TaskButton({ work, ...props }: { work(): Promise<unknown> } & ButtonProps): ReactNode {
  const task = useTask();
  const run = (): Promise<unknown> => work().catch((error: Error) => toast(error.message, "bad"));
  return <Button aria-disabled={task.busy} onClick={task.handler(run)} {...props} />;
}
