import { COME_OUT } from "./bet-rule.ts";

export type Ending = "natural" | "craps" | "winner" | "seven_out";

/** Returns the line decision that a total makes, if it makes one. Any other total on the come-out sets the point. */
export function lineDecision(point: number, total: number, crapless: boolean): Ending | null {
  if (point !== COME_OUT) {
    if (total === point) return "winner";
    return total === 7 ? "seven_out" : null;
  }
  if (total === 7) return "natural";
  if (crapless) return null;
  if (total === 11) return "natural";
  return total === 2 || total === 3 || total === 12 ? "craps" : null;
}
