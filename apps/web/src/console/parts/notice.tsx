import type { ReactNode } from "react";

/** A strip across the top of a page. */
export function Notice({
  tone,
  children,
}: {
  readonly tone: "warn" | "bad" | "info";
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div
      role="status"
      style={{ background: `color-mix(in srgb, var(--${tone}) 10%, transparent)` }}
      className="flex min-h-10 shrink-0 flex-wrap items-center justify-between gap-2 border-b px-4 py-1.5"
    >
      {children}
    </div>
  );
}
