import type { ReactNode } from "react";
import { CartesianGrid, Legend, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { compact, whole } from "../parts/format.ts";
import { AXIS, COLOURS, FILLING, GRID, LEGEND, TOOLTIP } from "./look.ts";

interface Curve {
  readonly name: string;
  readonly amounts: readonly number[];
}

interface CurveChartProps {
  readonly stage: string;
  readonly curves: readonly Curve[];
  /** The curves without the draft's changes. Any that differ are drawn dashed. */
  readonly before: readonly Curve[];
}

/** Plots amounts by stage. They grow by a factor at each stage, so the scale is logarithmic. */
export function CurveChart({ stage, curves, before }: CurveChartProps): ReactNode {
  const lines = curves.flatMap((curve, index) => {
    const colour = COLOURS[index % COLOURS.length];
    const earlier = before.find(({ name, amounts }) => name === curve.name && amounts.join() !== curve.amounts.join());
    const own = { ...curve, colour, dashed: false };
    return earlier ? [own, { ...earlier, name: `${curve.name} before`, colour, dashed: true }] : [own];
  });
  const amounts = lines.flatMap((line) => line.amounts).filter((amount) => amount > 0);
  if (amounts.length === 0) return <p className="text-muted text-xs">This game has no curve to draw.</p>;
  const least = Math.floor(Math.log10(Math.min(...amounts)));
  const most = Math.floor(Math.log10(Math.max(...amounts))) + 1;
  const ticks = Array.from({ length: most - least + 1 }, (_, index) => 10 ** (least + index));
  const data = Array.from({ length: Math.max(...lines.map((line) => line.amounts.length)) }, (_, index) => ({
    stage: index + 1,
    ...Object.fromEntries(lines.map(({ name, amounts }) => [name, amounts[index] || null])),
  }));
  return (
    <LineChart {...FILLING} data={data} aria-label={`${curves.map(({ name }) => name).join(" and ")} by ${stage}`}>
      <CartesianGrid {...GRID} />
      <XAxis {...AXIS} dataKey="stage" height={20} />
      <YAxis
        {...AXIS}
        scale="log"
        domain={[10 ** least, 10 ** most]}
        ticks={ticks}
        tickFormatter={compact}
        width={40}
      />
      <Tooltip
        {...TOOLTIP}
        formatter={(amount) => whole(Number(amount))}
        labelFormatter={(number) => `${stage} ${number}`}
      />
      <Legend {...LEGEND} />
      {lines.map(({ name, colour, dashed }) => (
        <Line
          key={name}
          dataKey={name}
          stroke={colour}
          strokeWidth={dashed ? 1 : 2}
          strokeDasharray={dashed ? "4 3" : undefined}
          dot={!dashed && { r: 2, fill: colour }}
          isAnimationActive={false}
        />
      ))}
    </LineChart>
  );
}
