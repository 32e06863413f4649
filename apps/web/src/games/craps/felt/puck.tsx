import type { ReactNode } from "react";
import type { Point } from "./geometry.ts";

interface PuckProps {
  readonly at: Point;
  readonly on: boolean;
  readonly scale: number;
}

export function Puck({ at: [x, y], on, scale }: PuckProps): ReactNode {
  return (
    <g className="transition-transform duration-500" style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}>
      <circle r={23} cy={5} fill="#0007" />
      <circle r={22} cy={3} fill={on ? "#1b1d22" : "#d9d0b8"} />
      <circle r={22} fill={on ? "#fffaf0" : "#1b1d22"} />
      <circle r={18.5} fill="none" stroke={on ? "#0003" : "#fff4"} />
      <text dy="0.35em" fontSize={on ? 19 : 15} fill={on ? "#1b1d22" : "#fffaf0"}>
        {on ? "ON" : "OFF"}
      </text>
    </g>
  );
}
