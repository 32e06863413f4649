import type { ReactNode } from "react";

/** For each face, this lists the cells of a three-by-three grid that have a pip, counted from the top left. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieShapeProps {
  readonly face: number;
  readonly x?: number;
  readonly y?: number;
  readonly size?: number;
  /** Draws the die in outline, as it is printed on the felt. */
  readonly outlined?: boolean;
}

/** Draws a die's face inside an SVG, centred on `x` and `y`. */
export function DieShape({ face, x = 0, y = 0, size = 100, outlined }: DieShapeProps): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 100})`}>
      <rect
        x={-50}
        y={-50}
        width={100}
        height={100}
        rx={18}
        fill={outlined ? "#0003" : "#fbf4df"}
        stroke={outlined ? "#f7f0dc88" : "none"}
        strokeWidth={5}
      />
      {PIPS[face - 1]?.map((pip) => (
        <circle
          key={pip}
          cx={((pip % 3) - 1) * 26}
          cy={(Math.floor(pip / 3) - 1) * 26}
          r={face === 1 ? 14 : 10}
          fill={outlined ? "#f7f0dc" : face === 1 ? "#c9302f" : "#201a14"}
        />
      ))}
    </g>
  );
}

export function Die({ face, className }: { readonly face: number; readonly className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="-50 -50 100 100" className={className}>
      <DieShape face={face} />
    </svg>
  );
}
