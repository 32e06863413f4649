import { type ReactNode, useId } from "react";
import { money } from "./money.ts";

const WIDTH = 600;
const HEIGHT = 200;
/**
 * The graph is logarithmic once the peak is this many times the start, because a linear scale would flatten the early
 * part.
 */
const LOG_FROM = 20;

export function BankrollGraph({ series }: { readonly series: readonly number[] }): ReactNode {
  const fill = useId();
  const [first = 0] = series;
  const peak = series.reduce((most, value) => Math.max(most, value), 1);
  const logarithmic = peak > LOG_FROM * first;
  const scale = (value: number): number => (logarithmic ? Math.log1p((4 * value) / (first || 1)) : value);
  const y = (value: number): number => HEIGHT - 3 - (scale(value) / scale(peak)) * (HEIGHT - 10);
  const points = series
    .map((value, index) => `${(index / Math.max(1, series.length - 1)) * WIDTH},${y(value)}`)
    .join(" ");
  const summary = `From ${money(first)} to ${money(series.at(-1) ?? 0)}, with a peak of ${money(peak)}`;
  return (
    <figure className="grid gap-1">
      <svg
        role="img"
        aria-label={`Bankroll graph. ${summary}`}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        className="well h-28 w-full text-brass wide:h-[32dvh]"
      >
        <linearGradient id={fill} x2={0} y2={1}>
          <stop stopColor="currentColor" stopOpacity={0.45} />
          <stop offset={1} stopColor="currentColor" stopOpacity={0} />
        </linearGradient>
        <polygon points={`0,${HEIGHT} ${points} ${WIDTH},${HEIGHT}`} fill={`url(#${fill})`} />
        <line
          x2={WIDTH}
          y1={y(first)}
          y2={y(first)}
          stroke="var(--line-strong)"
          strokeDasharray="4 5"
          vectorEffect="non-scaling-stroke"
        />
        <polyline
          points={points}
          fill="none"
          stroke="currentColor"
          strokeWidth={2.5}
          strokeLinejoin="round"
          vectorEffect="non-scaling-stroke"
        />
      </svg>
      <figcaption className="text-muted text-xs">
        {summary}
        {logarithmic && ", on a logarithmic scale"}.
      </figcaption>
    </figure>
  );
}
