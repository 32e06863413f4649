import clsx from "clsx";
import type { ReactNode } from "react";
import { compact, type Estimate, whole } from "../parts/format.ts";
import { COLOURS } from "./look.ts";

type Format = (value: number) => string;

/** Returns true if the interval excludes 0, which means that the sign of the figure can be trusted. */
export function isClear({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}

export function Stat({
  label,
  estimate,
  format,
  note,
}: {
  readonly label: string;
  readonly estimate: Estimate;
  readonly format: Format;
  readonly note?: string;
}): ReactNode {
  return (
    <section aria-label={label} className="grid content-start gap-0.5 rounded-panel border bg-raised p-4">
      <h3 className="text-muted text-xs">{label}</h3>
      <p className="font-semibold text-2xl tracking-tight">{format(estimate.value)}</p>
      <p className="text-muted text-xs">
        {format(estimate.low)} to {format(estimate.high)}
        {note && `; ${note}`}
      </p>
    </section>
  );
}

/** Draws differences and their intervals on either side of a line at 0. The scale runs from `-reach` to `reach`. */
export function IntervalBars({
  estimates,
  reach,
}: {
  readonly estimates: readonly (Estimate | null | undefined)[];
  readonly reach: number;
}): ReactNode {
  const at = (value: number): number => 50 + 50 * Math.max(-1, Math.min(1, value / reach));
  return (
    <svg aria-hidden className="h-6 w-full min-w-32 overflow-visible">
      <line x1="50%" x2="50%" y1="-25%" y2="125%" stroke="var(--line-strong)" strokeWidth={0.5} />
      {estimates.map((estimate, which) => {
        if (!estimate) return null;
        const y = `${(100 * (which + 1)) / (estimates.length + 1)}%`;
        return (
          <g key={COLOURS[which]} stroke={COLOURS[which]} fill={which === 0 ? COLOURS[which] : "var(--raised)"}>
            <line x1={`${at(estimate.low)}%`} x2={`${at(estimate.high)}%`} y1={y} y2={y} strokeWidth={1.5} />
            <circle cx={`${at(estimate.value)}%`} cy={y} r={2.5} />
          </g>
        );
      })}
    </svg>
  );
}

interface FigureProps {
  readonly estimate: Estimate | null | undefined;
  readonly format: Format;
  /** Set this for a figure that is not a difference, so that it is not muted when its interval includes 0. */
  readonly plain?: boolean;
}

/** Shows a figure. A difference is muted if its interval includes 0. */
export function Figure({ estimate, format, plain }: FigureProps): ReactNode {
  if (!estimate) return <span className="text-muted">–</span>;
  return (
    <span
      title={`${format(estimate.low)} to ${format(estimate.high)}`}
      className={clsx(!plain && (isClear(estimate) ? "font-medium" : "text-muted"))}
    >
      {format(estimate.value)}
    </span>
  );
}

const QUANTILES = ["p5", "p25", "median", "p75", "p95"] as const;
const QUANTILE_NAMES = ["5%", "25%", "Median", "75%", "95%"];

export interface SpreadSeries {
  readonly name: string;
  readonly spread: Readonly<Record<(typeof QUANTILES)[number], number>> | null;
}

/** Draws box plots. The scale is logarithmic, because a few runs end very rich. */
export function SpreadPlot({ series }: { readonly series: readonly SpreadSeries[] }): ReactNode {
  const decades = Math.ceil(Math.log10(Math.max(10, ...series.map(({ spread }) => spread?.p95 ?? 0))));
  const at = (amount: number): number => (100 * Math.log10(Math.max(1, amount))) / decades;
  const ticks = Array.from({ length: decades + 1 }, (_, power) => 10 ** power).filter(
    (_, power) => decades < 9 || power % 2 === 0,
  );
  return (
    <div className="grid gap-3">
      <svg aria-hidden className="mx-3 h-28 w-[calc(100%-1.5rem)] overflow-visible">
        {ticks.map((tick) => (
          <g key={tick}>
            <line x1={`${at(tick)}%`} x2={`${at(tick)}%`} y1={0} y2={92} stroke="var(--line)" />
            <text x={`${at(tick)}%`} y={108} textAnchor="middle" fill="var(--muted)" fontSize={11}>
              {tick === 1 ? 0 : compact(tick)}
            </text>
          </g>
        ))}
        {series.map(({ name, spread }, which) => {
          if (!spread) return null;
          const y = (92 * (which + 0.5)) / series.length;
          return (
            <g key={name} stroke={COLOURS[which]} strokeWidth={1.5}>
              <line x1={`${at(spread.p5)}%`} x2={`${at(spread.p95)}%`} y1={y} y2={y} />
              <rect
                x={`${at(spread.p25)}%`}
                width={`${at(spread.p75) - at(spread.p25)}%`}
                y={y - 10}
                height={20}
                rx={3}
                fill={`color-mix(in srgb, ${COLOURS[which]} 18%, var(--raised))`}
              />
              <line x1={`${at(spread.median)}%`} x2={`${at(spread.median)}%`} y1={y - 10} y2={y + 10} strokeWidth={3} />
            </g>
          );
        })}
      </svg>
      <table className="w-full text-right text-xs leading-6">
        <thead className="text-muted">
          <tr>
            <td />
            {QUANTILE_NAMES.map((name) => (
              <th key={name} className="font-normal">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {series.map(({ name, spread }, which) => (
            <tr key={name}>
              <th scope="row" className="text-left font-medium" style={{ color: COLOURS[which] }}>
                {name}
              </th>
              {QUANTILES.map((quantile) => (
                <td key={quantile} title={spread ? whole(spread[quantile]) : undefined}>
                  {spread ? compact(spread[quantile]) : "–"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
