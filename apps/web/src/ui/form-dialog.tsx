import { type ReactNode, useId } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Problem } from "./states.tsx";
import { useTask } from "./use-task.ts";

interface FormDialogProps {
  readonly title: string;
  readonly description?: ReactNode;
  readonly action: string;
  readonly danger?: boolean;
  readonly disabled?: boolean;
  readonly size?: "md" | "lg";
  /**
   * Receives a function that reads a field by name and trims it, and the fields as they were typed. If it throws, the
   * dialog stays open and shows why.
   */
  onSubmit(value: (name: string) => string, data: FormData): unknown;
  onClose(): void;
  readonly children?: ReactNode;
}

export function FormDialog({
  action,
  danger,
  disabled,
  onSubmit,
  onClose,
  children,
  ...dialog
}: FormDialogProps): ReactNode {
  const form = useId();
  const task = useTask();
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        type="submit"
        form={form}
        variant={danger ? "danger" : "primary"}
        disabled={disabled}
        aria-disabled={task.busy}
      >
        {action}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} title={<span className="wrap-anywhere">{dialog.title}</span>} onClose={onClose} footer={footer}>
      <form
        id={form}
        className="grid grid-cols-1 gap-3 text-[13px]"
        onSubmit={task.handler(async (event) => {
          const data = new FormData(event.currentTarget);
          await onSubmit((name) => String(data.get(name) ?? "").trim(), data);
          onClose();
        })}
      >
        {children}
        <Problem>{task.error}</Problem>
      </form>
    </Dialog>
  );
}
