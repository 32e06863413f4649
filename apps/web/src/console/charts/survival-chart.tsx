import type { ReactNode } from "react";
import { CartesianGrid, ErrorBar, Legend, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { type Estimate, percent } from "../parts/format.ts";
import { AXIS, COLOURS, FILLING, GRID, LEGEND, TOOLTIP } from "./look.ts";

export interface SurvivalSeries {
  readonly name: string;
  /** The share of runs that reached each stage, from the first. */
  readonly survival: readonly Estimate[];
}

export function SurvivalChart({
  stage,
  series,
}: {
  readonly stage: string;
  readonly series: readonly SurvivalSeries[];
}): ReactNode {
  const data = Array.from({ length: Math.max(0, ...series.map(({ survival }) => survival.length)) }, (_, index) => {
    const figures = series.flatMap(({ survival }, which) => {
      if (index >= survival.length) return [];
      const { value, low, high } = survival[index] as Estimate;
      return [
        [`share${which}`, value],
        [`error${which}`, [value - low, high - value]],
      ];
    });
    return { stage: index + 1, ...Object.fromEntries(figures) };
  });
  return (
    <div className="h-56">
      <LineChart {...FILLING} data={data} aria-label={`Share of runs that reach each ${stage}`}>
        <CartesianGrid {...GRID} />
        <XAxis {...AXIS} dataKey="stage" height={20} padding={{ left: 12, right: 12 }} />
        <YAxis
          {...AXIS}
          domain={[0, 1]}
          allowDataOverflow
          tickFormatter={(share) => `${Math.round(share * 100)}%`}
          width={40}
          padding={{ top: 4 }}
        />
        <Tooltip
          {...TOOLTIP}
          formatter={(share) => percent(Number(share))}
          labelFormatter={(number) => `Reached ${stage} ${number}`}
        />
        <Legend {...LEGEND} />
        {series.map(
          ({ name, survival }, which) =>
            survival.length > 0 && (
              <Line
                key={name}
                name={name}
                dataKey={`share${which}`}
                stroke={COLOURS[which]}
                strokeWidth={2}
                strokeDasharray={which > 0 ? "5 3" : undefined}
                dot={false}
                isAnimationActive={false}
              >
                <ErrorBar
                  dataKey={`error${which}`}
                  stroke={COLOURS[which]}
                  strokeWidth={1}
                  width={4}
                  isAnimationActive={false}
                />
              </Line>
            ),
        )}
      </LineChart>
    </div>
  );
}
