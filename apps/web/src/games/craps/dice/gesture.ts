import type { SkillInput } from "@boxman/craps";

/** A drag of this many pixels has full power. */
export const FULL_REACH = 220;
export const FULL_HOLD_MS = 2000;

function share(part: number, whole: number): number {
  return Math.round(100 * Math.max(0, Math.min(1, part / whole))) / 100;
}

/**
 * Turns a drag into a throw: its length is the power, its direction the angle (0 left, ½ up, 1 right), its duration the
 * hold.
 */
export function readThrow(right: number, up: number, ms: number): SkillInput {
  return {
    power: share(Math.hypot(right, up), FULL_REACH),
    angle: share(Math.atan2(right, Math.max(0, up)) + Math.PI / 2, Math.PI),
    hold: share(ms, FULL_HOLD_MS),
  };
}
