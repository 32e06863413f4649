import type { SkillInput } from "@boxman/craps";

/** How far a drag goes for full power, in pixels. */
export const FULL_REACH = 220;
export const FULL_HOLD_MS = 2000;

function share(part: number, whole: number): number {
  return Math.round(100 * Math.max(0, Math.min(1, part / whole))) / 100;
}

/** Reads a drag of the dice. Its length is the power, its heading the angle (0 left, ½ up, 1 right), its time the hold. */
export function readThrow(right: number, up: number, ms: number): SkillInput {
  return {
    power: share(Math.hypot(right, up), FULL_REACH),
    angle: share(Math.atan2(right, Math.max(0, up)) + Math.PI / 2, Math.PI),
    hold: share(ms, FULL_HOLD_MS),
  };
}
