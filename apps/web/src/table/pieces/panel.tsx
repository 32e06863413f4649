import clsx from "clsx";
import type { ReactNode } from "react";

interface PanelProps {
  readonly title: string;
  readonly aside?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Panel({ title, aside, className, children }: PanelProps): ReactNode {
  return (
    <section aria-label={title} className={clsx("plate flex flex-col gap-2 p-3", className)}>
      <div className="flex items-center justify-between gap-2">
        <h2 className="caption">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

interface StatProps {
  readonly label: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Shows a number under its label. */
export function Stat({ label, className, children }: StatProps): ReactNode {
  return (
    <dl className="well grid min-w-0 content-center px-2 py-1 text-center wide:py-1.5">
      <dt className="caption truncate">{label}</dt>
      <dd className={clsx("whitespace-nowrap font-display leading-tight", className ?? "text-lg wide:text-xl")}>
        {children}
      </dd>
    </dl>
  );
}

interface FiguresProps {
  /** Maps each label to its number. */
  readonly figures: Readonly<Record<string, string | number>>;
  readonly className: string;
}

/** Shows some numbers side by side. */
export function Figures({ figures, className }: FiguresProps): ReactNode {
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-2">
      {Object.entries(figures).map(([label, figure]) => (
        <Stat key={label} label={label} className={className}>
          {figure}
        </Stat>
      ))}
    </div>
  );
}

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly goal: number;
  /** This amount is at stake and does not count yet, so it is drawn faintly. */
  readonly pending?: number;
}

/** Shows a bar of the progress towards a goal. */
export function Meter({ label, value, goal, pending = 0 }: MeterProps): ReactNode {
  const percent = (amount: number): number => Math.max(0, Math.min(100, Math.floor((100 * amount) / goal)));
  const bar = "absolute inset-y-0 left-0 rounded-full transition-[width] duration-500";
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent(value)}
      className="well relative h-2 overflow-hidden wide:h-3"
    >
      <div className={clsx(bar, "bg-brass/25")} style={{ width: `${percent(value + pending)}%` }} />
      <div className={clsx(bar, "bg-linear-to-r from-brass-deep to-brass")} style={{ width: `${percent(value)}%` }} />
    </div>
  );
}
