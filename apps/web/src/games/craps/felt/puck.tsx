import type { ReactNode } from "react";
import type { Point } from "./geometry.ts";

interface PuckProps {
  readonly at: Point;
  readonly label: string;
  readonly scale: number;
}

export function Puck({ at: [x, y], label, scale }: PuckProps): ReactNode {
  const on = label !== "OFF";
  return (
    <g className="transition-transform duration-500" style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}>
      <circle r={23} cy={5} fill="#0007" />
      <circle r={22} cy={3} fill={on ? "#1b1d22" : "#d9d0b8"} />
      <circle r={22} fill={on ? "#fffaf0" : "#1b1d22"} />
      <circle r={18.5} fill="none" stroke={on ? "#0003" : "#fff4"} />
      <text dy="0.35em" fontSize={label === "ON" ? 19 : on ? 12 : 15} fill={on ? "#1b1d22" : "#fffaf0"}>
        {label}
      </text>
    </g>
  );
}

/** Where the layout has no box for the point, as under quick rules, the puck itself shows the number. */
export function puckLabel(point: number | null, hasBox: boolean): string {
  if (point === null) return "OFF";
  return hasBox ? "ON" : `ON ${point}`;
}
