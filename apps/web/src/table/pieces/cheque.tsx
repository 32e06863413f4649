import type { ReactNode } from "react";
import { money } from "./money.ts";

const TALLEST_STACK = 6;

/** These are the colours that casinos use, in order of value. Larger cheques start again from red. */
const COLOURS = [
  { body: "#ece6d6", spots: "#2f62c4" },
  { body: "#c9302f", spots: "#fff7e0" },
  { body: "#2563c9", spots: "#fff7e0" },
  { body: "#17934f", spots: "#fff7e0" },
  { body: "#1b1d22", spots: "#fff7e0" },
  { body: "#7a3fc8", spots: "#fff7e0" },
  { body: "#eab020", spots: "#2a2418" },
  { body: "#d9631e", spots: "#fff7e0" },
] as const;

export const DENOMINATIONS: readonly number[] = [
  1,
  5,
  10,
  25,
  100,
  500,
  ...[1e3, 1e6, 1e9, 1e12].flatMap((unit) => [1, 5, 25, 100].map((value) => value * unit)),
];

/** Returns a cheque's shortcut key, from 1 to 8. It follows from its place in the series, whatever the rack shows. */
export function chequeKey(value: number, series = DENOMINATIONS): number {
  return (series.indexOf(value) % 8) + 1;
}

/** Shows a cheque's shortcut key at its corner, on screens that are likely to have a keyboard. */
export function ChequeKey({
  value,
  series,
}: {
  readonly value: number;
  readonly series?: readonly number[];
}): ReactNode {
  return (
    <kbd
      aria-hidden
      className="pointer-events-none absolute -right-0.5 -bottom-1 rounded bg-raised px-1 text-[10px] max-lg:hidden"
    >
      {chequeKey(value, series)}
    </kbd>
  );
}

/** Splits an amount into cheques, largest first, and stops when the stack is as tall as can be drawn. */
function chequesOf(amount: number, series: readonly number[]): number[] {
  const cheques: number[] = [];
  for (let left = amount; left > 0 && cheques.length < TALLEST_STACK; ) {
    const value = series.findLast((each) => each <= left) ?? left;
    cheques.push(value);
    left -= value;
  }
  return cheques;
}

function Disc({ rank, y }: { readonly rank: number; readonly y: number }): ReactNode {
  const { body, spots } = COLOURS[rank === 0 ? 0 : 1 + ((rank - 1) % (COLOURS.length - 1))] ?? COLOURS[0];
  return (
    <g transform={`translate(0 ${y}) rotate(${y * 7})`}>
      <circle r={20} fill={body} stroke="#0007" />
      <circle r={17} fill="none" stroke={spots} strokeWidth={5} pathLength={48} strokeDasharray="3 5" />
    </g>
  );
}

interface StackProps {
  readonly amount: number;
  /** The amount is made up of cheques of these values. */
  readonly series?: readonly number[];
}

/** Draws a stack of cheques inside an SVG, 40 units wide and centred on the origin, with its total on top. */
export function ChequeStack({ amount, series = DENOMINATIONS }: StackProps): ReactNode {
  const cheques = chequesOf(amount, series)
    .reverse()
    .map((value, level) => ({ rank: series.indexOf(value), y: -3 * level }));
  const top = cheques.at(-1)?.y ?? 0;
  const label = money(amount, 1000);
  return (
    <g>
      <circle r={21} cy={3} fill="#0006" />
      {cheques.map((cheque) => (
        <Disc key={cheque.y} {...cheque} />
      ))}
      <circle r={13} cy={top} fill="#fbf4df" stroke="#0004" />
      <text
        y={top}
        dy="0.35em"
        textAnchor="middle"
        fill="#1d1a12"
        stroke="none"
        className="font-display"
        fontSize={[17, 17, 16, 13, 10.5][label.length] ?? 9}
      >
        {label}
      </text>
    </g>
  );
}

/** Draws a stack of cheques in an SVG of its own. */
export function Cheques({ className, ...stack }: StackProps & { readonly className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="-22 -22 44 47" className={className} overflow="visible">
      <ChequeStack {...stack} />
    </svg>
  );
}
