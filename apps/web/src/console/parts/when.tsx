import type { ReactNode } from "react";

const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function When({ at }: { readonly at: number }): ReactNode {
  const age = Date.now() - at;
  const unit = UNITS.find(([, length]) => age >= length);
  const date = new Date(at);
  return (
    <time dateTime={date.toISOString()} title={date.toLocaleString()} className="whitespace-nowrap text-muted">
      {unit ? RELATIVE.format(-Math.floor(age / unit[1]), unit[0]) : "just now"}
    </time>
  );
}
