import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

export type Tone = "muted" | "accent" | "good" | "warn" | "bad" | "info" | "common" | "uncommon" | "rare" | "legendary";

export function Badge({
  tone = "muted",
  className,
  ...props
}: { readonly tone?: Tone } & ComponentProps<"span">): ReactNode {
  return (
    <span
      style={{ color: `var(--${tone})` }}
      className={clsx(
        "inline-flex h-5 shrink-0 items-center gap-1 whitespace-nowrap rounded-full border border-current/35 px-2 font-medium text-[11px] [&>svg]:size-3",
        className,
      )}
      {...props}
    />
  );
}
