import type { ReactNode } from "react";
import { CountUp } from "../pieces/count-up.tsx";
import { useWide } from "../pieces/use-wide.ts";
import { useTable } from "../play/table-context.ts";

interface StatusPlateProps {
  /** This is the seat that the viewer plays or follows. */
  readonly seat: { readonly id: string; readonly bankroll: number } | undefined;
  /** A narrow screen shows these words, such as "of 900", after the bankroll. */
  readonly goal?: string | undefined;
  /** This goes under the bankroll, and is usually a `Meter`. */
  readonly progress: ReactNode;
  /** These are `Stat`s. */
  readonly stats: ReactNode;
  /** These come last. */
  readonly children?: ReactNode;
}

/** Shows the bankroll and how a run stands, as a column on a wide screen and as a strip on a narrow one. */
export function StatusPlate({ seat, goal, progress, stats, children }: StatusPlateProps): ReactNode {
  const { player } = useTable();
  const label = seat && seat.id !== player ? `${seat.id}’s bankroll` : "Bankroll";
  const bankroll = seat?.bankroll ?? 0;
  if (useWide()) {
    return (
      <section aria-label="Status" className="plate grid gap-2 p-3">
        <div className="text-center">
          <h2 className="caption wrap-anywhere">{label}</h2>
          <p data-bankroll className="sign text-5xl text-brass leading-tight">
            <CountUp value={bankroll} shortFrom={1e7} />
          </p>
        </div>
        {progress}
        <div className="grid auto-cols-fr grid-flow-col gap-1.5">{stats}</div>
        {children}
      </section>
    );
  }
  return (
    <section aria-label="Status" className="flex gap-1.5 low:gap-1">
      <div className="plate grid min-w-0 flex-1 content-center gap-0.5 rounded-control px-2.5 py-1 low:px-2">
        <p className="flex items-baseline gap-x-1 whitespace-nowrap font-display low:flex-col">
          <span className={goal ? "sr-only" : "caption wrap-anywhere order-last ml-1 whitespace-normal font-sans"}>
            {label}
          </span>
          <span data-bankroll className="text-2xl text-brass leading-7 low:text-xl low:leading-5">
            <CountUp value={bankroll} shortFrom={1e6} />
          </span>
          {goal && <span className="text-muted text-sm low:text-xs">{goal}</span>}
        </p>
        {progress}
      </div>
      {stats}
      {children}
    </section>
  );
}
