import { CircleAlert, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { messageOf } from "./message-of.ts";

interface EmptyProps {
  readonly title: string;
  readonly icon?: ReactNode;
  readonly action?: ReactNode;
  /** The children say what the user can do next. */
  readonly children?: ReactNode;
}

export function Empty({ title, icon, action, children }: EmptyProps): ReactNode {
  return (
    <div className="grid place-content-center justify-items-center gap-2 px-4 py-10 text-center">
      {icon && <span className="text-3xl text-muted">{icon}</span>}
      <p className="font-medium felt:font-display felt:font-normal felt:text-xl">{title}</p>
      {children && <p className="max-w-sm text-muted text-sm">{children}</p>}
      {action && <div className="mt-2 flex gap-2">{action}</div>}
    </div>
  );
}

interface FailedProps {
  readonly title?: string;
  readonly error: { readonly message: string };
  readonly onRetry?: () => void;
}

export function Failed({ title = "That did not load", error, onRetry }: FailedProps): ReactNode {
  return (
    <div role="alert">
      <Empty
        title={title}
        icon={<CircleAlert className="text-bad" />}
        action={onRetry && <Button onClick={() => onRetry()}>Try again</Button>}
      >
        {messageOf(error)}
      </Empty>
    </div>
  );
}

export function Loading({ label = "Loading…" }: { readonly label?: string }): ReactNode {
  return (
    <p role="status" className="flex items-center justify-center gap-2 px-4 py-10 text-muted text-sm">
      <LoaderCircle className="size-4 animate-spin" />
      {label}
    </p>
  );
}

/** Shows why a form or a button failed, if it did. */
export function Problem({ children }: { readonly children: string | undefined }): ReactNode {
  if (!children) return null;
  return (
    <p role="alert" className="rounded-control border border-bad/50 bg-canvas px-3 py-2 text-bad text-sm">
      {children}
    </p>
  );
}
