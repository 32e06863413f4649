import type { Draws } from "@boxman/engine";
import type { SkillGate, SkillInput, SkillWindow } from "../../chips/skill.ts";

/** The most that a bot's throw misses its aim by, in hundredths. Small misses are the likeliest. */
const WOBBLE = 20;

/** The throw in the middle of as many windows as agree, earlier ones first. */
export function aimAt(windows: readonly SkillWindow[]): SkillInput {
  const middle = (gate: SkillGate): number => {
    let low = 0;
    let high = 1;
    for (const { min, max } of windows.filter((window) => window.gate === gate)) {
      if (min > high || max < low) continue;
      low = Math.max(low, min);
      high = Math.min(high, max);
    }
    return (low + high) / 2;
  };
  return { power: middle("power"), angle: middle("angle"), hold: middle("hold") };
}

/** A throw by a practised hand, not a perfect one. */
export function throwAt({ power, angle, hold }: SkillInput, draws: Draws): SkillInput {
  const wobble = (aim: number): number =>
    Math.min(1, Math.max(0, aim + (draws.below(WOBBLE + 1) - draws.below(WOBBLE + 1)) / 100));
  return { power: wobble(power), angle: wobble(angle), hold: wobble(hold) };
}
